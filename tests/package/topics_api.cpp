// A program that uses the headers for text, reasons, traces, the game and long counts. Users'
// programs look like this, so lines may be added here, but never changed or removed.
#include <unistd.h>

#include <cstdint>
#include <filesystem>
#include <iostream>
#include <source_location>
#include <string>
#include <string_view>
#include <vector>

#include <backtrack/backtrack.hpp>
#include <queens/batch.hpp>
#include <queens/booklet.hpp>
#include <queens/by_square.hpp>
#include <queens/devices.hpp>
#include <queens/dialogue.hpp>
#include <queens/draw.hpp>
#include <queens/explain.hpp>
#include <queens/export.hpp>
#include <queens/game.hpp>
#include <queens/grading.hpp>
#include <queens/hint.hpp>
#include <queens/images.hpp>
#include <queens/json.hpp>
#include <queens/judge.hpp>
#include <queens/long_count.hpp>
#include <queens/marking.hpp>
#include <queens/puzzle.hpp>
#include <queens/ratings.hpp>
#include <queens/read.hpp>
#include <queens/reasons.hpp>
#include <queens/recorder.hpp>
#include <queens/repair.hpp>
#include <queens/replay.hpp>
#include <queens/screenshot.hpp>
#include <queens/shard.hpp>
#include <queens/star_advice.hpp>
#include <queens/trace.hpp>
#include <queens/weights.hpp>
#include <queens/write.hpp>

namespace {

namespace game = queens::game;
using queens::Square;
using Squares = std::vector<Square>;
using Strings = std::vector<std::string>;

int failures = 0;

void expect(bool holds, std::source_location where = std::source_location::current()) {
  if (holds) return;
  std::cerr << "line " << where.line() << " does not hold\n";
  ++failures;
}

void use_text() {
  expect(queens::to_string(queens::Decimal{.units = -150, .places = 2}) == "-1.50");
}

void use_screenshots() {
  constexpr int kSide = 120;
  const std::vector<int> regions{0, 0, 1, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3};
  std::vector<std::uint8_t> rgba;
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const bool line = x % 30 == 0 || y % 30 == 0;
      const std::uint8_t grey = line ? 0 : 100 + (40 * regions[(y / 30 * 4) + (x / 30)]);
      rgba.insert(rgba.end(), {grey, grey, grey, 255});
    }
  }
  expect(queens::read_screenshot({kSide, kSide, rgba}, {.size = 4}).board.regions == regions);
}

void use_reading() {
  queens::Board sound =
      queens::read_board("https://puzz.link/p?starbattle/9/9/2/b2c6ipakd5cgg2080k4i0j1e21vs00")
          .board;
  sound.stars = 1;
  expect(queens::likely_stars(sound) == 2 && queens::star_advice(sound).has_value());
  expect(!queens::with_star_advice({}).on_assumed_stars);
  std::vector<queens::Notice> notices;
  const queens::ReadOptions options{
      .format = queens::InputFormat::columns,
      .size = 4,
      .base = 1,
      .diagonals = std::nullopt,
      .notify = [&](const queens::Notice& notice) { notices.push_back(notice); }};
  expect(queens::read_board("2", options).board.queens == Squares{{0, 1}});
  expect(notices.empty());
  try {
    queens::read_board("2", {.size = 4});
    expect(false);
  } catch (const queens::ReadError& doubt) {
    expect(doubt.notice().line == 1 &&
           doubt.notice().settings == std::vector{queens::Setting::base});
  }

  queens::NamedBoard named = queens::board_of_size(4);
  queens::place_queens(named, Strings{"b4"});
  queens::block_squares(named, Strings{"a1 d1"});
  expect(named.board.blocked.size() == 2 && named.notation.name(Square{0, 1}) == "b4");
  expect(named.notation.squares_in("1,2") == named.board.queens);
  expect(named.notation.name(queens::Line{.kind = queens::Line::Kind::column, .index = 0}) ==
         "file a");

  Squares read;
  queens::read_placements("2 4 1 3", [&](const queens::Placement& placement) {
    expect(placement.board.size == 4 && placement.line == 1 &&
           placement.numbering == queens::Numbering::from_1);
    read = placement.queens;
  });
  queens::read_puzzles("Tiny\nAABB/ACCB/CCDB/CDDD", [&](const queens::PuzzleEntry& entry) {
    expect(entry.line == 2 && entry.title == "Tiny" && entry.board && entry.error.message.empty());
  });
  expect(queens::is_puzzle_address("https://puzz.link/p?starbattle/"));
  expect(read.size() == 4 && queens::kInputFormats.front().name == "board");
  try {
    queens::read_board(".Q..\n..Q\nQ...\n..Q.");
    expect(false);
  } catch (const queens::ReadError& error) {
    expect(error.notice().line == 2);
  }
}

void use_writing() {
  const queens::Solution solution{1, 3, 0, 2};
  expect(queens::to_text(4, solution, {.format = queens::Format::columns, .base = 0}) ==
         "1 3 0 2\n");
  std::string text;
  queens::SolutionWriter writer(4, [&](std::string_view piece) { text += piece; });
  writer.write(solution);
  writer.flush();
  writer.finish();
  expect(text == ".Q..\n...Q\nQ...\n..Q.\n");
  expect(queens::count_to_json(8, 92) == R"({"n":8,"count":"92"})");
}

void use_reasons() {
  queens::NamedBoard named = queens::board_of_size(4);
  named.board.blocked = {{0, 0}, {0, 1}, {0, 2}, {0, 3}};
  const queens::Obstacle obstacle = queens::find_obstacle(named.board).value();
  expect(!obstacle.fault && obstacle.crowded.size() == 1);
  expect(queens::why_no_solution(named).find(queens::describe(obstacle, named.notation)) !=
         std::string::npos);
  named.board.queens = {{1, 1}, {2, 2}};
  expect(!queens::describe(queens::find_broken_rule(named.board).value(), named.notation).empty());

  const auto on_rejection = [](const queens::Rejection& rejection) {
    expect(rejection.number == 2 && rejection.missing == 0 && !rejection.faults.empty() &&
           !queens::describe(rejection).empty());
  };
  const queens::Judgement judged =
      queens::judge("2 4 1 3\n1 2 3 4\n", on_rejection, {.partial = false});
  expect(judged.placements == 2 && judged.invalid == 1 && !queens::describe(judged).empty());
}

void use_drawing() {
  queens::NamedBoard named = queens::board_of_size(3);
  named.board.queens = {{0, 0}};
  expect(queens::draw(named).starts_with("<svg"));
  expect(queens::draw(named, {.format = queens::Format::board, .attacks = true}) ==
         "Qxx\nxx.\nx.x\n");
}

void use_other_solvers() {
  expect(queens::export_board(4).find("p cnf 16 ") != std::string::npos);
  expect(queens::export_board(4, {.format = queens::ExportFormat::lp}).ends_with("End\n"));
  using enum queens::BatchEntry::Status;
  std::vector<queens::BatchEntry::Status> statuses;
  const auto source = [](std::size_t index, const queens::Notify& /*notify*/) {
    return queens::Board(static_cast<int>(index) + 3);
  };
  const auto visit = [&](const queens::BatchEntry& entry) { statuses.push_back(entry.status); };
  expect(queens::solve_batch(2, source, visit) && statuses == std::vector{none, solved});
}

void use_explanations() {
  namespace game = queens::game;
  queens::NamedBoard named = queens::board_of_size(4);
  expect(game::rate(named.board).answer.solutions == game::Solutions::several);
  const std::vector<queens::Square> crosses{{0, 0}, {0, 2}, {0, 3}};
  const game::Deduction next = game::next_deduction(named.board, crosses).answer.value();
  expect(next.placed() == queens::Square{0, 1} && next.ruled_out().size() == 6);
  expect(game::where_to_look(next, named.notation) == "Look at row 1.");
  expect(game::describe(next, named.notation).starts_with("(1,2) is the only square"));
  named.board.blocked = crosses;
  const game::Explanation told = game::explain(named.board).answer;
  expect(told.steps.size() == 4 && told.rating.difficulty == game::Difficulty::easy);
  expect(game::write_explanation(named, told).starts_with("1. (1,2)"));
  const game::RatingTable table({"a.txt"}, game::RatingFormat::csv);
  std::string rows = table.heading();
  const game::PuzzleSource source = [](auto /*file*/, const auto& visit, const auto& /*notify*/) {
    queens::read_puzzles("AAB\nACB\nCCB\n", visit);
  };
  expect(
      game::rate_files(1, source, [&](const game::RatedPuzzle& one) { rows += table.row(one); }));
  expect(rows.ends_with("difficulty\na.txt,1,3,1,none,\n"));
}

void use_grading() {
  const queens::SizeMark mark = queens::mark_answer("91", 8, queens::Expected::count).answer;
  expect(mark.verdict == queens::SizeMark::Verdict::incorrect && !queens::feedback(mark).empty());
  const std::vector<std::filesystem::path> handed_in{"/bin/echo"};
  const queens::GradeSheet sheet =
      queens::grade_submissions(
          handed_in,
          {.run = "echo 2 for {stem}", .sizes = {4}, .expected = queens::Expected::count})
          .answer;
  expect(sheet.all_correct() && sheet.grades.at(0).passed() == 1);
  expect(queens::to_text(sheet, queens::GradeFormat::csv).ends_with("/bin/echo,1,1,correct\n"));
  expect(queens::feedback_files(handed_in, "feedback").at(0) == "feedback/echo.txt");
}

void use_marking() {
  const std::vector<queens::Submission> handed_in{{.name = "ada", .text = "2 4 1 3\n2 4 1 3\n"}};
  const queens::MarkSheet sheet =
      queens::mark_submissions(handed_in, {.reading = {.size = 4}, .distinct = false}).answer;
  const queens::Mark& mark = sheet.marks.at(0);
  expect(!sheet.all_correct() && mark.verdict == queens::Mark::Verdict::incorrect);
  expect(mark.findings.at(1).kind == queens::Finding::Kind::missing &&
         mark.findings.at(1).text == "3 1 4 2");
  expect(mark.findings.at(1).queens.at(0) == queens::Square{0, 2} &&
         mark.findings.at(1).notation.size == 4);
  expect(queens::to_text(sheet, queens::MarkFormat::csv).ends_with("ada,2,2,1,1,incorrect,4\n"));
  expect(queens::judge(handed_in[0].text, {}).repeated == 1);
}

void use_weights() {
  const queens::WeightGrid grid = queens::read_weights(
      "0 1.5 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", {.decimal_mark = queens::DecimalMark::point});
  const auto found = queens::best(grid.size, grid);
  expect(found.finished && found.answer.solution == queens::Solution{1, 3, 0, 2});
  expect(queens::to_string(found.answer.value) == "1.5" &&
         queens::to_string(found.answer.bound) == "1.5");
}

/// The strings of `length` bits with no two 1s side by side.
struct Sparse {
  std::size_t length = 3;
  std::string bits{};
  bool forgetful = false;

  [[nodiscard]] static std::string moves() { return "01"; }
  [[nodiscard]] bool valid(char bit) const { return bit == '0' || !bits.ends_with('1'); }
  void apply(char bit) { bits += bit; }
  void undo(char /*bit*/) {
    bits.pop_back();
    if (forgetful) bits.assign(bits.size(), '0');
  }
  [[nodiscard]] bool solved() const { return bits.size() == length; }
  [[nodiscard]] static std::string why_not(char /*bit*/) { return "two ones would touch"; }
  [[nodiscard]] std::string describe() const { return "<" + bits + ">"; }
};

void use_traces() {
  namespace replay = queens::replay;
  const replay::Lesson lesson =
      queens::lesson(queens::board_of_size(8), {.by = queens::Line::Kind::row});
  expect(lesson.strategies().size() == queens::kStrategies.size());
  const replay::Options first{.strategy = "textbook", .limit = 1};
  expect(replay::measure(lesson, first).answer == replay::Work{876, 113, 1});
  std::string text;
  const queens::Output output = [&](std::string_view piece) { text += piece; };
  expect(replay::write_steps(lesson, replay::StepFormat::json, output, first).finished);
  expect(replay::write_tree(lesson, {.rejected = false}, output, first).finished);
  expect(text.starts_with('{') && text.ends_with("</svg>\n"));
  expect(replay::record(lesson, first).answer.html.find("<html") != std::string::npos);
  expect(replay::to_text(replay::compare(lesson, first).answer).find("876") != std::string::npos);
  expect(queens::write_comparison(4, 5, output, {.format = queens::ComparisonOptions::Format::csv})
             .answer == 5);
  expect(text.ends_with(",10\n"));
}

void use_recorder() {
  namespace replay = queens::replay;
  replay::Recorder recorder("Bits");
  expect(backtrack::count(Sparse{}, {}, recorder).count == 5);
  expect(recorder.work() == replay::Work{12, 10, 5});
  expect(recorder.html().find("two ones would touch") != std::string::npos);
  expect(recorder.html().find("did not restore") == std::string::npos);
  expect(recorder.tree({.pictures = true}).find("&#60;101&#62;") != std::string::npos);
  expect(recorder.tree({.format = replay::TreeOptions::Format::dot}).starts_with("digraph"));

  const queens::Language spanish = queens::Language::find("es").value();
  replay::Recorder translated({}, spanish);
  backtrack::count(Sparse{}, {}, translated);
  expect(translated.html().find("valid() devolvió true") != std::string::npos);
  expect(translated.tree().find("Árbol de búsqueda") != std::string::npos);

  replay::Recorder witness;
  backtrack::count(Sparse{.forgetful = true}, {}, witness);
  expect(witness.html().find("did not restore") != std::string::npos);

  replay::Recorder by_hand;
  by_hand.add(replay::Recorder::Event::try_move, "left", "at the gate");
  by_hand.add(replay::Recorder::Event::reject);
  expect(by_hand.has_room() && by_hand.tree().find(">left<") != std::string::npos);
}

void use_game() {
  game::Game played(4);
  expect(played.place({0, 1}).kind == game::Outcome::Kind::placed && played.state().score == 1);
  expect(played.place({1, 1}).attacks.size() == 1 && played.queens() == 1 && !played.is_complete());
  const game::Hint hint = game::find_hint(played);
  expect(hint.kind == game::Hint::Kind::good_square && !game::describe(hint, {.size = 4}).empty());
  const game::Clue clue = game::find_clue(played);
  expect(clue.step && !game::describe(clue, game::Clue::Rung::where, {.size = 4}).empty());
  expect(played.set_crosses(Squares{{3, 3}}, true) && played.undo_move() && played.redo());
  played.pass_time(game::Duration(2));
  played.count_clue();
  expect(played.history().clues == 1 && played.history().elapsed.count() == 2);
  expect(!game::Game(4, {}, game::Scoring::unless_regions).restart());
  const std::string saved = game::write_saved(played);
  expect(game::read_saved(saved).game.state() == played.state());

  const game::Start start = game::start_game({.saved = saved}).value();
  game::Dialogue dialogue(start, {});
  expect(!dialogue.respond("solve").words.empty() && dialogue.game().is_complete());
  expect(!game::rules_of(4).empty() && !game::commands_help(start.notation).empty());

  const game::Puzzle puzzle =
      game::make_puzzle(6, {.difficulty = game::Difficulty::easy, .seed = 7}).answer.value();
  expect(puzzle.seed == 7 && queens::count(puzzle.board).count == 1);
  const game::Booklet booklet =
      game::make_booklet(6, 3, {.seed = 7, .style = game::PuzzleStyle::symmetric}).answer;
  expect(booklet.puzzles.size() == 3 && game::write_booklet(booklet).starts_with("<!DOCTYPE"));
}

void use_repairs() {
  const queens::NamedBoard named = queens::read_board("AABB\nAABB\nCCDD\nCCDD\n");
  const queens::Repair repair = queens::repair(named.board, {.effort = 2}).answer.value();
  const queens::MovedSquare move = repair.moves.at(0);
  expect(repair.was_solvable && repair.at_least == 1 && repair.is_fewest() && move.from != move.to);
  expect(queens::squares_of(repair.board, repair.solution).size() == 4);
  expect(
      queens::describe(repair, named.notation)
          .ends_with(named.notation.label({.kind = queens::Line::Kind::region, .index = move.to})));
  expect(queens::write_repair(repair, named.notation, queens::RepairFormat::json).starts_with('{'));
}

void use_long_counts() {
  expect(queens::find_devices().cores > 0);
  const queens::Estimate estimate = queens::estimate_count(12, {.samples = 100, .seed = 1}).answer;
  expect(estimate.samples == 100 && estimate.count.low <= estimate.count.mean &&
         estimate.count.mean <= estimate.count.high);

  const Strings ledgers{std::filesystem::temp_directory_path() /
                        ("queens-" + std::to_string(getpid()))};
#ifdef WITHOUT_SQLITE
  try {
    queens::count_with_ledger(12, ledgers[0]);
    expect(false);
  } catch (const std::runtime_error& error) {
    expect(std::string_view(error.what()).find("SQLite") != std::string_view::npos);
  }
#else
  expect(queens::count_with_ledger(12, ledgers[0], {.shard = {.index = 1, .of = 2}}).finished);
  expect(queens::merge_ledgers(ledgers).gaps.size() == 1);
  expect(queens::count_with_ledger(12, ledgers[0]).count == 14200);
  const queens::Audit audit = queens::audit_ledgers(ledgers, {.seed = 1}).answer;
  expect(audit.passed() && audit.merged.total == 14200 && !queens::describe(audit).empty());
  std::filesystem::remove(ledgers[0]);
#endif
}

void use_counts_by_square() {
  static_assert(queens::BySquareOptions::kMaxEmptySize >= 32 &&
                queens::BySquareOptions::kMaxSize >= 1000);
  const queens::BySquareOptions options{.limits = {.threads = 1}};
  const queens::Result<queens::SquareCounts> result = queens::count_by_square(4, options);
  const queens::SquareCounts& all = result.answer;
  expect(result.finished && all.size == 4 && all.total == 2 && all.counts.size() == 16);
  expect(all.at({0, 1}) == 1 && queens::square_counts_to_text(all).starts_with("0 1 1 0\n"));
  expect(queens::square_counts_to_json(all).starts_with(R"({"n":4,"count":"2","by_square":[[)"));
  expect(queens::square_counts_to_svg(all, queens::board_of_size(4)).starts_with("<svg"));
}

void use_shards() {
  queens::Board board = 12;
  board.queens = {{0, 1}};
  expect(queens::forecast_count(12).answer.method == queens::CountMethod::colour_split);
  const queens::Result<queens::Forecast> forecast = queens::forecast_count_by_square(board);
  expect(forecast.finished && forecast.answer.time.count() > 0);
  const queens::SquareCounts whole = queens::count_by_square(board).answer;
  for (const auto method : {queens::CountMethod::colour_split, queens::CountMethod::search}) {
    queens::Count total = 0;
    std::vector<queens::Count> counts(whole.counts.size());
    for (unsigned index = 1; index <= 3; ++index) {
      total += queens::count_shard(board, method, {index, 3}, {.threads = index}).answer;
      const auto part =
          queens::count_shard_by_square(board, method, {index, 3}, {.threads = index});
      for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += part.answer.counts[i];
    }
    expect(total == whole.total && counts == whole.counts);
  }
}

void use_images() {
  static_assert(queens::kMotions.size() == 8 && queens::kMotions[0].name == "none");
  expect(queens::symmetric_image({0, 2, 4, 1, 3}, queens::Motion::turn_right) ==
         queens::Solution{4, 1, 3, 0, 2});
}

}  // namespace

int main() try {
  use_text();
  use_reading();
  use_screenshots();
  use_writing();
  use_reasons();
  use_drawing();
  use_other_solvers();
  use_explanations();
  use_grading();
  use_marking();
  use_weights();
  use_traces();
  use_recorder();
  use_game();
  use_repairs();
  use_long_counts();
  use_counts_by_square();
  use_shards();
  use_images();
  if (failures == 0) std::cout << "as promised\n";
  return failures;
} catch (const std::exception& error) {
  std::cerr << "broken: " << error.what() << '\n';
  return 1;
}
