// Knight's tours, as the front ends see them.
#include "classics/common/descriptor.hpp"

#include "classics/knight/board.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"

namespace queens::classics::knight {
namespace {

class KnightInstance final : public InstanceOf<Tour> {
 public:
  KnightInstance(const Board& board, const Request& request)
      : board_(board),
        format_(static_cast<Format>(request.format)),
        language_(request.language),
        notation_(notation_for(board, format_, request.get("base").get<int>())) {
    if (const auto start = request.square("from", notation_)) board_.start = start;
    board_.closed = request.flag("closed");
  }

  [[nodiscard]] Result<Found> solve(const Limits& limits) const override {
    return found(knight::solve(board_, {limits}));
  }
  [[nodiscard]] Result<Found> best(const Limits& limits) const override {
    return found(knight::best(board_, {limits}));
  }
  [[nodiscard]] Result<std::uint64_t> list(const Visit& visit, Limit limit,
                                           const Limits& limits) const override {
    return knight::list(board_, visitor(visit), {limit, limits});
  }
  [[nodiscard]] Result<std::string> count(const Limits& limits) const override {
    return knight::count(board_, {limits});
  }
  [[nodiscard]] replay::Lesson lesson(Language language) const override {
    return knight::lesson(board_, {notation_.base}, language);
  }
  [[nodiscard]] Notice why_none(const Limits& /*limits*/) const override {
    std::string_view key = board_.closed ? "none.tour.closed" : "none.tour.open";
    if (board_.start) key = board_.closed ? "none.tour.closed_from" : "none.tour.open_from";
    return {phrase(key, {{"rows", board_.rows},
                         {"columns", board_.columns},
                         {"start", board_.start ? notation_.name(*board_.start) : ""},
                         {"why", impossibility(board_).value_or(phrase("none.tour.searched"))}})};
  }
  [[nodiscard]] Json value() const override {
    return {{"rows", board_.rows},
            {"columns", board_.columns},
            {"from", board_.start ? square_value(*board_.start) : Json()}};
  }

 private:
  void write(const Tour& tour, const Output& output) const override {
    knight::write(board_, tour, format_, output, notation_.base, language_);
  }
  [[nodiscard]] std::vector<int> numbers(const Tour& tour) const override {
    return rows_and_columns(tour);
  }

  Board board_;
  Format format_;
  Language language_;
  Notation notation_;
};

/// `5x8`, `5 × 8` or, for a square, `8`.
std::vector<TextEntry> from_text(std::string_view text, const Request& request) {
  constexpr std::string_view kTimes = "×";
  std::string plain(text);
  if (const std::size_t times = plain.find(kTimes); times != kNowhere)
    plain.replace(times, kTimes.size(), "x");
  const auto side = [](std::string_view digits) {
    return static_cast<int>(
        parse_whole(phrase("subject.side"), trim(digits), 1, Board::kMaxSquares));
  };
  const std::size_t cross = plain.find_first_of("xX");
  const int rows = side(plain.substr(0, cross));
  const Board board{rows, cross == kNowhere ? rows : side(plain.substr(cross + 1))};
  return {{std::make_shared<KnightInstance>(board, request)}};
}

InstancePointer from_value(const Json& value, const Request& request) {
  Board board{value.at("rows").get<int>(), value.at("columns").get<int>()};
  if (!value.at("from").is_null()) board.start = square_in(value.at("from"));
  return std::make_shared<KnightInstance>(board, request);
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the generated list of problems calls it.
Descriptor descriptor() {
  return {.name = "knight",
          .title = "Knight's tour",
          .summary = "Find a knight's tour; best visits the most squares",
          .input = {.placeholder = "ROWSxCOLS",
                    .help = "The board, such as 8x8",
                    .in_files = false,
                    .value_help = "the numbers of rows and columns, and any start"},
          .settings = {{.name = "from",
                        .kind = SettingInfo::Kind::text,
                        .help = "Start here: b1, or ROW,COL",
                        .placeholder = "SQUARE"},
                       {.name = "closed", .help = "End the tour a knight's move from its start"},
                       base_setting()},
          .formats = {.choices = choices_of(kFormatNames),
                      .in_blocks = name_in(kFormatNames, Format::board)},
          .solution = {.noun = "tour", .numbers_help = "the squares in order", .group = 2},
          .objective = {.unit = "square"},
          .strategies = choices_of(kStrategies),
          // From this corner the textbook search backtracks plenty, yet can be watched to its end.
          .example = {"5x5", {{"from", "5,5"}}},
          .read = from_text,
          .make = from_value};
}

}  // namespace queens::classics::knight
