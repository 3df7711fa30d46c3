// A problem that no front end has heard of: the ways to climb some stairs, a few at a time.
//
// It uses all that a descriptor offers: an input that is a size or a file, several instances in a
// file, a setting of each kind, and a question of its own.
#include "classics/common/descriptor.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "classics/common/questions.hpp"
#include "replay/subject.hpp"
#include "text/strings.hpp"

namespace queens::classics::toy_problem {
namespace {

using Strides = std::vector<int>;

constexpr int kMostStairs = 20;
constexpr std::array kFormatNames{"sum", "json"};
constexpr std::array kStrategies{"textbook"};
constexpr std::array kOrderNames{"rising", "falling"};

struct Stairs {
  int height;
  int longest;
  bool uneven;
  bool falling;
};

std::string joined(const Strides& strides, char between) {
  std::string text;
  for (const int stride : strides) text += between + std::to_string(stride);
  return text.erase(0, 1);
}

class Climb final : public replay::Model {
 public:
  Climb(const Stairs& stairs, Language language) : Model(language), stairs_(stairs) {}

  [[nodiscard]] std::vector<replay::Move> moves() const override {
    Strides moves(stairs_.longest);
    std::iota(moves.begin(), moves.end(), 1);
    if (stairs_.falling) std::ranges::reverse(moves);
    return moves;
  }
  [[nodiscard]] bool valid(replay::Move move) const override {
    return move <= left() && (!stairs_.uneven || strides.empty() || strides.back() != move);
  }
  void apply(replay::Move move) override { strides.push_back(move); }
  void undo(replay::Move /*move*/) override { strides.pop_back(); }
  [[nodiscard]] bool solved() const override { return left() == 0; }

  [[nodiscard]] std::string label(replay::Move move) const override { return std::to_string(move); }
  [[nodiscard]] std::string solution() const override { return joined(strides, '+'); }
  [[nodiscard]] replay::Words tell(const replay::Step& /*step*/) const override { return {}; }
  [[nodiscard]] std::string members(const replay::Step& step) const override {
    return R"("stride":)" + label(step.move);
  }
  [[nodiscard]] replay::Piece piece(replay::Move /*move*/) const override { return {}; }
  [[nodiscard]] picture::Shapes highlight(const replay::Step& /*step*/) const override {
    return {};
  }

  Strides strides;

 private:
  [[nodiscard]] int left() const {
    return stairs_.height - std::reduce(strides.begin(), strides.end());
  }

  Stairs stairs_;
};

/// Returns whether more are wanted.
bool climb_on(Climb& climb, const Visitor<Strides>& visit) {
  if (climb.solved()) return visit(climb.strides);
  for (const replay::Move move : climb.moves()) {
    if (!climb.valid(move)) continue;
    climb.apply(move);
    if (!climb_on(climb, visit)) return false;
    climb.undo(move);
  }
  return true;
}

class StairsInstance final : public InstanceOf<Strides> {
 public:
  StairsInstance(std::string_view height, const Request& request)
      : stairs_{static_cast<int>(parse_whole("the height", height, 1, kMostStairs)),
                request.get("longest_stride").get<int>(), request.flag("uneven"),
                request.get<int>("order") == 1},
        brick_(request.get("brick").get<std::string>()),
        json_(request.format == 1) {}

  [[nodiscard]] Result<Found> solve(const Limits& limits) const override {
    std::optional<Strides> first;
    const auto listed = each([&](const Strides& strides) { first = strides; }, 1, limits);
    return found(Result<std::optional<Strides>>{listed.finished, first, listed.statistics});
  }
  [[nodiscard]] Result<std::uint64_t> list(const Visit& visit, Limit limit,
                                           const Limits& limits) const override {
    return each(visitor(visit), limit, limits);
  }
  [[nodiscard]] Result<std::string> count(const Limits& limits) const override {
    const auto listed = each([](const Strides& /*strides*/) {}, {}, limits);
    return {listed.finished, std::to_string(listed.answer), listed.statistics};
  }
  [[nodiscard]] Result<bool> ask(std::string_view /*question*/, const Output& output,
                                 const Limits& /*limits*/) const override {
    std::string row;
    for (int stair = 0; stair < stairs_.height; ++stair) output((row += brick_) + '\n');
    return {true, true};
  }
  [[nodiscard]] replay::Lesson lesson(Language language) const override {
    const replay::Scene scene{.title = plural(stairs_.height, "stair"),
                              .ground = {.frame = {0, 0, 1, 1}}};
    const auto model = [stairs = stairs_, language](int /*strategy*/) {
      return Climb(stairs, language);
    };
    return replay::lesson_of(
        language, {{kStrategies[0], "Textbook", replay::pseudo_code({}, language)}},
        [scene] { return replay::Scene(scene); }, replay::backtracking(model), 1'000'000);
  }
  [[nodiscard]] Notice why_none(const Limits& /*limits*/) const override {
    return {"there is no way up"};
  }
  [[nodiscard]] Json value() const override { return stairs_.height; }

 private:
  Result<std::uint64_t> each(const std::function<void(const Strides&)>& visit, Limit limit,
                             const Limits& limits) const {
    return list_within(limits, limit, visit, [&](Budget& /*budget*/, const auto& take) {
      Climb climb(stairs_, {});
      climb_on(climb, take);
    });
  }
  void write(const Strides& strides, const Output& output) const override {
    output(json_ ? '[' + joined(strides, ',') + "]\n" : joined(strides, '+') + '\n');
  }
  [[nodiscard]] std::vector<int> numbers(const Strides& strides) const override { return strides; }

  Stairs stairs_;
  std::string brick_;
  bool json_;
};

/// A height on each line.
std::vector<TextEntry> from_text(std::string_view text, const Request& request) {
  std::vector<TextEntry> entries;
  for (std::string_view word; !(word = take_token(text, "\n")).empty();) {
    TextEntry& entry = entries.emplace_back();
    entry.line = entries.size();
    try {
      entry.instance = std::make_shared<StairsInstance>(word, request);
    } catch (const std::invalid_argument& error) {
      entry.fault = {error.what(), entry.line};
    }
  }
  if (entries.empty()) throw ReadError({"there is no height"});
  if (entries.size() == 1 && !entries[0].instance) throw ReadError(entries[0].fault);
  return entries;
}

InstancePointer from_value(const Json& value, const Request& request) {
  return std::make_shared<StairsInstance>(std::to_string(value.get<std::int64_t>()), request);
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the generated list of problems calls it.
Descriptor descriptor() {
  return {.name = "stairs",
          .title = "Stairs",
          .summary = "Climb stairs, a few at a time",
          .input = {.placeholder = "HEIGHT",
                    .help = "A number of stairs, or a file with one on each line",
                    .is_text = is_digits,
                    .value_help = "a number of stairs"},
          .settings = {{.name = "longest_stride",
                        .kind = SettingInfo::Kind::whole,
                        .help = "The most stairs in one stride",
                        .placeholder = "K",
                        .lowest = 1,
                        .highest = 5,
                        .usual = "2"},
                       {.name = "uneven", .help = "Never take the same stride twice running"},
                       {.name = "order",
                        .kind = SettingInfo::Kind::choice,
                        .help = "In which the strides are tried",
                        .choices = choices_of(kOrderNames)},
                       {.name = "brick",
                        .kind = SettingInfo::Kind::text,
                        .help = "What the stairs are drawn with",
                        .placeholder = "TEXT",
                        .usual = "#"}},
          .formats = {.choices = choices_of(kFormatNames)},
          .solution = {.numbers_help = "the strides"},
          .own_questions = {{"draw", "a drawing"}},
          .strategies = choices_of(kStrategies),
          .example = {"4", {{"longest_stride", "3"}}},
          .read = from_text,
          .make = from_value};
}

}  // namespace queens::classics::toy_problem
