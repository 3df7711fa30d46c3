// Other pieces and boards, as the front ends see them.
#include "classics/common/descriptor.hpp"

#include "classics/common/arguments.hpp"
#include "classics/common/squares.hpp"
#include "classics/pieces/position.hpp"
#include "classics/pieces/reader.hpp"
#include "classics/pieces/words.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"

namespace queens::classics::pieces {
namespace {

Json squares_value(const std::vector<Square>& squares) {
  Json value = Json::array();
  for (const Square square : squares) value.push_back(square_value(square));
  return value;
}

class PiecesInstance final : public InstanceOf<Placement> {
 public:
  PiecesInstance(Board board, const Request& request)
      : board_(std::move(board)),
        format_(static_cast<Format>(request.format)),
        language_(request.language),
        base_(request.get("base").get<int>()) {
    if (request.settings.contains("piece"))
      board_.piece = static_cast<Piece>(request.get("piece").get<int>());
    board_.torus = request.flag("torus");
    board_.dominate = request.flag("dominate");
    board_.independent = request.flag("independent");
    board_.distinct = request.flag("distinct");
    validate(board_);
    board_.pieces = request.get<int>("pieces");  // The questions that use it check it.
  }

  [[nodiscard]] Result<Found> solve(const Limits& limits) const override {
    return found(pieces::solve(board_, {limits}));
  }
  [[nodiscard]] Result<Found> best(const Limits& limits) const override {
    return found(pieces::best(board_, {limits}));
  }
  [[nodiscard]] Result<std::uint64_t> list(const Visit& visit, Limit limit,
                                           const Limits& limits) const override {
    return pieces::list(board_, visitor(visit), {limit, limits});
  }
  [[nodiscard]] Result<std::string> count(const Limits& limits) const override {
    return pieces::count(board_, {limits});
  }
  [[nodiscard]] Result<bool> ask(std::string_view question, const Output& output,
                                 const Limits& /*limits*/) const override {
    if (question == "draw") {
      write(board_.placed, output);
      return {true, true};
    }
    require(format_ != Format::svg, "a check is no picture; use draw, or another format");
    const std::optional<Message> fault =
        board_.placed.empty() && !board_.pieces
            ? Message(phrase("verdict.pieces.none"))
            : check(board_, board_.placed, format_ == Format::json ? 1 : base_);
    if (format_ == Format::json) {
      const Json verdict{{"valid", !fault},
                         {"pieces", board_.placed.size()},
                         {"fault", fault ? Json(std::string(fault->in(language_))) : Json()}};
      output(verdict.dump() + '\n');
    } else {
      const Phrase verdict =
          fault ? phrase("verdict.pieces.invalid", {{"fault", *fault}})
                : phrase("verdict.pieces.valid", {{"pieces", so_many(board_.placed.size())}});
      output(verdict.in(language_) + '\n');
    }
    return {true, !fault};
  }
  [[nodiscard]] replay::Lesson lesson(Language language) const override {
    return pieces::lesson(board_, {base_}, language);
  }
  [[nodiscard]] Notice why_none(const Limits& /*limits*/) const override {
    if (const std::optional<Notice> slip = likely_slip()) return *slip;
    const char* const to_dominate =
        must_be_independent(board_) ? "none.pieces.both" : "none.pieces.dominate";
    return {phrase(board_.dominate ? to_dominate : "none.pieces.place",
                   {{"pieces", so_many(pieces_wanted(board_))}})};
  }
  [[nodiscard]] std::optional<Notice> likely_slip() const override {
    Board peaceful = board_;
    peaceful.dominate = false;
    peaceful.pieces.reset();
    if (const auto fault = check(peaceful, board_.placed, base_);
        fault && must_be_independent(board_))
      return Notice{*fault};
    if (std::ssize(board_.placed) <= pieces_wanted(board_)) return std::nullopt;
    return Notice{phrase("none.pieces.too_many", {{"pieces", so_many(board_.placed.size())},
                                                  {"wanted", pieces_wanted(board_)}})};
  }
  [[nodiscard]] Json value() const override {
    return {{"rows", board_.rows},
            {"columns", board_.columns},
            {"walls", squares_value(board_.walls)},
            {"placed", squares_value(board_.placed)}};
  }

 private:
  [[nodiscard]] Phrase so_many(std::size_t number) const {
    return pieces::so_many(number, board_.piece);
  }
  void write(const Placement& placement, const Output& output) const override {
    pieces::write(board_, placement, format_, output, base_, language_);
  }
  [[nodiscard]] std::vector<int> numbers(const Placement& placement) const override {
    return rows_and_columns(placement);
  }

  Board board_;
  Format format_;
  Language language_;
  int base_;
};

std::vector<TextEntry> from_text(std::string_view text, const Request& request) {
  std::vector<TextEntry> entries;
  for (const auto& [board, line] : read_boards(text, request.notify)) {
    const auto asked = static_cast<Piece>(request.get("piece").get<int>());
    if (!board.placed.empty() && request.settings.contains("piece") && asked != board.piece) {
      throw ReadError({phrase("read.pieces.other_kind", {{"drawn", noun_for(board.piece)},
                                                         {"setting", request.label("piece")},
                                                         {"asked", name_in(kPieceNames, asked)}}),
                       line});
    }
    entries.push_back({std::make_shared<PiecesInstance>(board, request), line});
  }
  return entries;
}

InstancePointer from_value(const Json& value, const Request& request) {
  const auto side = [](const Json& number) {
    require(number.is_number_integer() && number >= 1 && number <= Board::kMaxSide,
            "a board's sides must be whole numbers from 1 to {}", Board::kMaxSide);
    return number.get<int>();
  };
  Board board;
  if (value.is_object()) {
    board = {side(value.at("rows")), side(value.at("columns"))};
    for (const auto& [name, squares] : value.items()) {
      if (name == "rows" || name == "columns") continue;
      require(name == "walls" || name == "placed", "a board has no {}", quote(name));
      for (const Json& square : squares)
        (name == "walls" ? board.walls : board.placed).push_back(square_in(square));
    }
  } else if (value.is_array() && value.size() == 2) {
    board = {side(value[0]), side(value[1])};
  } else {
    require(value.is_number(), "the input must be {}", request.problem.input.value_help);
    board = {side(value), side(value)};
  }
  return std::make_shared<PiecesInstance>(board, request);
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the generated list of problems calls it.
Descriptor descriptor() {
  return {
      .name = "pieces",
      .title = "Other pieces",
      .summary = "Place pieces that don't attack, or that dominate a board",
      .input = {.placeholder = "BOARD",
                .help = "8, 8x10, or a file with a drawing in which # is a wall",
                .is_text = looks_like_size,
                .value_help = "a side, a pair of sides, or a dict of rows, columns, and any walls "
                              "and placed squares"},
      .settings = {{.name = "piece",
                    .kind = SettingInfo::Kind::choice,
                    .help = "The kind of piece (default: as drawn, or queen)",
                    .choices = choices_of(kPieceNames),
                    .usual = "queen"},
                   {.name = "pieces",
                    .kind = SettingInfo::Kind::whole,
                    .help = "How many (default: the shorter side)",
                    .placeholder = "K",
                    .highest = 1'000'000},
                   {.name = "torus", .help = "Join the board's opposite edges"},
                   {.name = "dominate",
                    .help = "Hold or attack every square; pieces may attack each other"},
                   {.name = "independent",
                    .help = "When dominating, pieces may not attack each other"},
                   {.name = "distinct", .help = "Take symmetric solutions as one"},
                   base_setting()},
      .formats = {.choices = choices_of(kFormatNames),
                  .in_blocks = name_in(kFormatNames, Format::board)},
      .solution = {.numbers_help = "the pieces' squares", .group = 2},
      .objective = {.unit = "piece"},
      .own_questions = {{"check", "a verdict on the drawn pieces"}, {"draw", "the board"}},
      .strategies = choices_of(kStrategies),
      .example = {".....\n.....\n..#..\n.....\n.....\n", {{"pieces", "5"}}},
      .read = from_text,
      .make = from_value};
}

}  // namespace queens::classics::pieces
