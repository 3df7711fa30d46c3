// A graph as it is being read, and the doubts about it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <queens/classics/colouring.hpp>

#include "text/lines.hpp"
#include "text/remarks.hpp"

namespace queens::classics::colouring {

/// The limits act as each vertex and edge is added.
class Builder {
 public:
  Builder() = default;
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  ~Builder() = default;

  /// The vertex of that name, which is added if it is new.
  int vertex(std::string_view name, std::size_t line);
  [[nodiscard]] std::optional<int> find(std::string_view name) const;
  /// Changes only how it is shown.
  void show_as(int vertex, std::string_view name);
  [[nodiscard]] const Graph& graph() const { return graph_; }

  /// For a form whose vertices have numbers and no names.
  void set_vertices(long long count, std::size_t line);

  void add_edge(int one, int other, std::size_t line);
  void add_edge(std::string_view one, std::string_view other, std::size_t line);

  /// Notices are held back until it is known that the text can be read.
  void note(Notice notice) { notices_.push_back(std::move(notice)); }
  void leave_out(std::size_t line, std::string_view why) { left_out_.add(line, why); }
  /// For a line that does not fit `form`: it must be a remark.
  void skip(const formats::TextLine& line, std::string_view form, std::string_view expected);

  /// Unless the user `named_form`, names that look like pieces of another form are refused.
  Graph finish(bool named_form, const Notify& notify);

 private:
  void question_names(bool named_form);

  Graph graph_;
  std::unordered_map<std::string, int> by_name_;
  std::vector<int> by_number_;  // A short cut for names that are small numbers; -1 for none.
  std::vector<std::size_t> first_lines_;
  std::vector<Notice> notices_;
  Notify note_ = [this](const Notice& notice) { note(notice); };
  formats::LeftOut left_out_{note_};
};

}  // namespace queens::classics::colouring
