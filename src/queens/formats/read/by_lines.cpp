// Accounts for every line of a text. A line that is not data in the text's form must be a remark,
// or a figure: a lone number that gives the next board's size, numbers it, or counts them all.
#include <algorithm>
#include <map>
#include <utility>

#include "queens/formats/read/readers.hpp"
#include "queens/formats/read/recognise.hpp"
#include "text/error.hpp"
#include "text/remarks.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

struct Figure {
  int value = 0;
  std::size_t line = 0;
};

std::optional<int> lone_number(std::string_view line) {
  constexpr std::size_t kLongest = 40;
  const std::string_view text = line.size() > kLongest ? "" : trim(line, " \t,;\"");
  if (!is_digits(text) || (text.size() > 1 && text[0] == '0')) return std::nullopt;
  return to_integer<int>(text);
}

/// Lines of words that may have been meant as data: one with many numbers, or several of one width.
class Remarks {
 public:
  explicit Remarks(const Notify& notify) : left_out_(notify) {}

  void add(const TextLine& line, std::size_t usual_items, std::string_view form) {
    const Census census(line.text);
    const std::size_t width = count_graphemes(trim(line.text));
    const bool follows = line.number == last_line_ + 1 && width == last_width_;
    run_ = follows ? run_ + 1 : 1;
    last_line_ = line.number;
    last_width_ = width;
    const bool as_wide = census.words + census.values + census.others == usual_items;
    const bool many_numbers = census.values >= 3 || (census.values == 2 && as_wide);
    const bool like_a_row = width == usual_items && has_any(line.text, ".0_") && width >= 4;
    constexpr std::size_t kRowsOfABlock = 4;
    if (many_numbers || like_a_row) {
      left_out_.add(line.number, fmt::format("is not part of {}", form));
    } else if (run_ == kRowsOfABlock) {
      left_out_.add(line.number + 1 - run_, fmt::format("starts a block that is not {}", form));
    }
  }

  void finish() const { left_out_.finish(); }

 private:
  LeftOut left_out_;
  std::size_t last_line_ = 0;
  std::size_t last_width_ = 0;
  std::size_t run_ = 0;
};

class LineReader {
 public:
  /// With `first_figure_counts`, a figure at the top is the number of positions and not their size.
  LineReader(std::string_view text, Reading reading, bool first_figure_counts)
      : text_(text),
        reading_(std::move(reading)),
        given_size_(reading_.options.size),
        first_figure_counts_(first_figure_counts),
        remarks_(reading_.options.notify) {
    reading_.visit = [this, visit = reading_.visit](Position& position) {
      ++contents_.positions;
      visit(position);
    };
    if (reading_.misfit) {
      reading_.misfit = [this, misfit = reading_.misfit](const Notice& notice) {
        ++contents_.positions;
        misfit(notice);
      };
    }
    const Sample sample(text);
    form_ = choose_form(sample, reading_);
    study(sample);
  }

  /// The figure at the top of the text, if there is one.
  [[nodiscard]] std::optional<int> first_figure() const { return first_figure_; }

  Contents read() {
    for (Lines lines(text_); const std::optional<TextLine> line = lines.next();) read(*line);
    form_->finish();
    remarks_.finish();
    for (const auto [count, line] : figures_) {
      if (count == 0 || std::cmp_equal(count, contents_.positions)) continue;
      reading_.notify({fmt::format("this {} is read as a count of solutions, but there {} {} here",
                                   count, contents_.positions == 1 ? "is" : "are",
                                   plural(contents_.positions, "placement")),
                       line});
    }
    contents_.size = reading_.options.size;
    return contents_;
  }

 private:
  void study(const Sample& sample) {
    std::vector<std::string_view> data;
    std::map<std::size_t, std::size_t> lines_with{{0, 0}};  // By their number of items.
    for (const TextLine& line : sample.lines) {
      const auto [text, fit] = find_data(*form_, line.text);
      if (data.empty() && !first_figure_) first_figure_ = lone_number(line.text);
      if (!fit.fault.empty() || fit.items == 0) continue;
      data.push_back(text);
      if (fit.items > 1 && ++lines_with[fit.items] >= lines_with[usual_items_])
        usual_items_ = fit.items;
    }
    form_->study(data);
  }

  void read(const TextLine& line) {
    // Tabs alone may be a spreadsheet's row of empty cells.
    if (has_only(line.text, " ")) return form_->pause(Form::Gap::blank_line);
    const auto [text, fit] = find_data(*form_, line.text);
    const bool fits = fit.fault.empty();
    if (const std::optional<int> number = lone_number(line.text);
        number && is_figure(*number, fit)) {
      form_->pause(Form::Gap::words);
      figures_.push_back({*number, line.number});
    } else if (const std::optional<int> size = stated_size(line.text)) {
      form_->pause(Form::Gap::words);
      set_size(*size, line.number);
    } else if (fits) {
      if (fit.items > 0) settle_figures();
      started_ = started_ || fit.items > 0 || has_any(text, "[{(");
      if (fit.items == 0 && has(text, '[') && has(text, ']')) contents_.empty_list = true;
      form_->take(line.number);
    } else {
      skip(line, fit.fault);
    }
  }

  [[nodiscard]] bool is_figure(int number, const Fit& fit) const {
    if (usual_items_ == 0) return !fit.fault.empty() && number > 1;
    if (fit.fault.empty() && fit.items == usual_items_) return false;  // A row such as `1000`.
    return (!started_ && number > 1) || !form_->wants_lone_number();
  }

  /// Data follows, so each figure before it was a number for it, or else its size.
  void settle_figures() {
    for (const auto [value, line] : std::exchange(figures_, {})) {
      const bool ordinal =
          std::cmp_equal(value, contents_.positions + 1) && (value == 1 || numbered_);
      numbered_ = numbered_ || ordinal;
      if (std::exchange(first_figure_counts_, false) || ordinal || value == 0) continue;
      reading_.misfit ? pass_over(value, line) : set_size(value, line);
    }
  }

  /// Where any size is let through, the `92` above 91 solutions must not be taken for theirs.
  void pass_over(int figure, std::size_t line) const {
    if (figure == reading_.options.size || std::cmp_equal(figure, usual_items_)) return;
    reading_.notify(
        {fmt::format("this {} is read as a count or a heading, and is left out", figure), line});
  }

  void set_size(int size, std::size_t line) {
    reading_.options.size = given_size_;
    reading_.require_size(size, Board::kMaxSize, line);
    reading_.options.size = size;
  }

  void skip(const TextLine& line, const std::string& fault) {
    const bool is_prompt = has_only(line.text, ">$ ");
    if (is_rule(line.text) || is_prompt) return;
    if (!is_comment(line.text)) {
      if (!is_prose(line.text)) {
        if (reading_.options.format) throw read_error(line.number, "{}", fault);
        throw read_error(Setting::input_format, line.number, "this looks like {}, but {}",
                         form_->name(), fault);
      }
      contents_.has_notes = true;
      remarks_.add(line, usual_items_, form_->name());
    }
    form_->pause(Form::Gap::words);
  }

  std::string_view text_;
  Reading reading_;
  std::optional<int> given_size_;
  bool first_figure_counts_;
  Remarks remarks_;
  std::unique_ptr<Form> form_;
  std::size_t usual_items_ = 0;  // On a line of data that has more than one.
  std::optional<int> first_figure_;
  std::vector<Figure> figures_;  // Since the last data.
  bool started_ = false;
  bool numbered_ = false;
  Contents contents_;
};

/// Whether that many positions follow, and they are not of that size.
bool counts_the_positions(int figure, std::string_view text, Reading trial) {
  struct ItIsTheSize : std::exception {};
  trial.options.notify = {};
  if (trial.misfit) trial.misfit = [](const Notice& /*misfit*/) {};
  trial.visit = [&](const Position& position) {
    if (position.board.size == figure) throw ItIsTheSize();
  };
  try {
    return std::cmp_equal(LineReader(text, trial, true).read().positions, figure);
  } catch (const ItIsTheSize&) {
    return false;
  } catch (const ReadError&) {
    return false;  // The real reading will say why.
  }
}

}  // namespace

Contents read_by_lines(std::string_view text, Reading reading) {
  LineReader reader(text, reading, false);
  const std::optional<int> figure = reader.first_figure();
  if (figure > 1 && counts_the_positions(*figure, text, reading))
    return LineReader(text, std::move(reading), true).read();
  return reader.read();
}

}  // namespace queens::formats
