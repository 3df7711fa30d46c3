// All that a front end knows of a problem. This is not installed.
//
// Each problem's descriptor.cpp fills in a Descriptor, and cmake/problems.cmake makes the list of
// them. A front end gathers the user's settings in a Request, hands that to the descriptor with a
// text or a value, and puts its questions to the Instance that comes back.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/decimal.hpp>
#include <queens/notation.hpp>

#include "classics/common/instance.hpp"
#include "text/settings.hpp"

namespace queens::classics {

struct Request;

using InstancePointer = std::shared_ptr<const Instance>;

/// One of the instances in a text. Where there are several, a bad one has only its `fault`.
struct TextEntry {
  InstancePointer instance{};
  std::size_t line = 0;
  Notice fault{};
};

struct Descriptor {
  /// Its text is usually in a file.
  struct Input {
    std::string_view placeholder = "FILE";
    std::string_view help{};
    bool in_files = true;
    /// If a text may be either in a file or as short as a size: whether this word is such a text.
    bool (*is_text)(std::string_view word) = nullptr;
    std::string_view value_help{};  ///< What `make` takes.
    int most_drawn = 0;             ///< The most vertices, amounts or the like in a picture.
  };

  /// `json`, `svg` and `dot` mean the same in every problem.
  struct Formats {
    std::vector<Choice> choices{};  ///< The first is for people, and is the default,
    std::string_view for_list{};    ///< unless a list has one of its own.
    std::string_view in_blocks{};   ///< A list in this one has an empty line between solutions.
  };

  struct Solution {
    std::string_view noun = "solution";
    std::string_view numbers_help{};  ///< What its numbers are,
    int group = 1;                    ///< and how many of them belong together: 2 for squares.
  };

  /// What best() looks for: the most squares, or the fewest colours.
  struct Objective {
    std::string_view unit{};  ///< If it is empty there is no best(), and `refusal` says so.
    std::string_view refusal = "no solution is better than another: ask for solve";
  };

  /// One that is not for every problem, which Instance::ask() answers.
  struct Question {
    std::string_view name;
    std::string_view help;  ///< A few words, such as "a picture".
  };

  struct Example {
    std::string_view text{};
    Json settings = Json::object();  ///< As they would be typed.
  };

  std::string_view name;  ///< Of its command, and in links.
  std::string_view other_name{};
  std::string_view folder{};  ///< Also its namespace and its Python module. The list fills it in.
  std::string_view title{};
  std::string_view summary{};
  Input input{};
  /// None may be named like a question's own: format, limit, strategy, threads and so on.
  std::vector<SettingInfo> settings{};
  Formats formats{};
  Solution solution{};
  Objective objective{};
  std::vector<Question> own_questions{};
  std::vector<Choice> strategies{};
  Example example{};

  /// One or more instances, from a text. Throws ReadError if it can't be read at all.
  std::vector<TextEntry> (*read)(std::string_view text, const Request& request) = nullptr;
  /// One instance, from values that were never text. Front ends call Request::make().
  InstancePointer (*make)(const Json& value, const Request& request) = nullptr;
};

/// In the order in which the program's help shows them.
const std::vector<Descriptor>& problems();

/// By its name or its folder's. Throws std::invalid_argument.
const Descriptor& problem_named(std::string_view name);

/// Its names, settings, questions, strategies and example, for a front end that is not in C++.
Json description_of(const Descriptor& problem);
Json description_of(const SettingInfo& setting);

/// The user's settings for one problem.
struct Request {
  const Descriptor& problem;
  /// The front end's name for a setting, which errors then use.
  std::function<std::string(std::string_view)> label = [](auto name) { return std::string(name); };
  Notify notify{};       ///< Hears remarks about the text.
  std::string source{};  ///< The user's name for the text, if it has one.
  int format = 0;        ///< In which solutions will be written.
  Language language{};   ///< Of a picture's words, and of the replies to a problem's own questions.
  Json settings = Json::object();

  /// Checks and keeps a setting. A string is read as people type it, and null changes nothing.
  void set(std::string_view name, const Json& value);
  /// A setting that this question needs and that was not given, or null.
  [[nodiscard]] const SettingInfo* missing_for(std::string_view question) const;

  [[nodiscard]] InstancePointer make(const Json& value) const;

  // For the problems. Each gives what was set, or else the default, or else nothing.
  [[nodiscard]] Json get(std::string_view name) const;
  [[nodiscard]] bool flag(std::string_view name) const { return get(name) == true; }
  /// A whole number, the value of a choice, or a text.
  template <class Value>
  [[nodiscard]] std::optional<Value> get(std::string_view name) const {
    const Json value = get(name);
    return value.is_null() ? std::nullopt : std::optional(value.get<Value>());
  }
  /// It was either typed in that notation, or given as [row, column] from 0.
  [[nodiscard]] std::optional<Square> square(std::string_view name, const Notation& notation) const;
};

/// For where there is room for only one. Throws ReadError if there are more.
InstancePointer only_instance(const std::vector<TextEntry>& entries);

// Values that Json has no type for. A whole number beyond 64 bits is kept as its 16 bytes.
Json square_value(Square square);
Square square_in(const Json& value);
Json wide_value(Decimal::Units whole);
std::optional<Decimal::Units> wide_in(const Json& value);

}  // namespace queens::classics
