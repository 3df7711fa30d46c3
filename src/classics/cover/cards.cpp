#include "classics/cover/cards.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "classics/common/arguments.hpp"
#include "classics/cover/problem.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::cover {
namespace {

constexpr double kGap = 0.14;
constexpr double kCorner = 0.1;
constexpr double kHeadingHeight = 0.6;
constexpr double kLeastWidth = 5.6;
constexpr double kMargin = 0.2;

struct Colours {
  picture::Style paper;
  std::string_view ink;
};

/// By Cards::Look.
constexpr std::array<Colours, 4> kLooks{{
    {{.fill = "#c4d8fa", .stroke = picture::kInk, .width = 0.04}, picture::kInk},
    {{.fill = picture::kPaper, .stroke = picture::kInk, .width = 0.04, .dashed = true},
     picture::kInk},
    {{.fill = picture::kGood, .stroke = picture::kGood, .width = 0.05}, picture::kPaper},
    {{.fill = picture::kPaper, .stroke = "#d0d0d8", .width = 0.05}, "#85858f"},
}};

const Colours& colours_of(Cards::Look look) { return kLooks.at(static_cast<int>(look)); }

std::string shortened(std::string_view name, int most) {
  std::string_view rest = name;
  for (int i = 0; i < most && !rest.empty(); ++i) take_grapheme(rest);
  return std::string(name.substr(0, name.size() - rest.size())) + (rest.empty() ? "" : "…");
}

/// Across the middle of a card, at this share of its height. It shrinks to fit.
picture::Shape inscription(picture::Frame card, double height, std::string_view words,
                           picture::Lettering lettering) {
  lettering.size *= std::min(1.0, card.width / picture::text_width(words, lettering));
  return picture::text({card.left + (card.width / 2), card.top + (card.height * height)}, words,
                       lettering);
}

picture::Shape outline(picture::Frame card, std::string_view colour) {
  return picture::box(card, {.stroke = colour, .width = 0.09}, kCorner);
}

}  // namespace

picture::Frame Cards::Block::frame_of(int card) const {
  const int row = card / columns;
  return {(card % columns) * (card_width + kGap), top + (row * (card_height + kGap)), card_width,
          card_height};
}

double Cards::Block::bottom() const {
  return names.empty() ? top : frame_of(static_cast<int>(names.size()) - 1).top + card_height;
}

Cards::Cards(const Problem& problem, Language language)
    : language_(language), items_{.card_height = 1.05}, options_{.card_height = 0.68} {
  refuse_unless(problem.items.size() <= Problem::kMaxReplayItems &&
                    problem.options.size() <= Problem::kMaxReplayOptions,
                "refusal.replay_cover",
                {{"most_items", Problem::kMaxReplayItems},
                 {"most_options", Problem::kMaxReplayOptions},
                 {"items", problem.items.size()},
                 {"options", problem.options.size()}});
  for (const std::string& name : problem.items)
    items_.names.push_back(shortened(printable(name), 16));
  for (int option = 0; option < std::ssize(problem.options); ++option)
    options_.names.push_back(shortened(option_text(problem, option), 48));

  // The whole is about as wide as it is high.
  double area = 0;
  for (Block* const block : {&items_, &options_}) {
    block->card_width = 0.9;
    for (const std::string& name : block->names)
      block->card_width = std::max(block->card_width, picture::text_width(name) + 0.3);
    area += static_cast<double>(block->names.size()) * (block->card_width + kGap) *
            (block->card_height + kGap);
  }
  width_ = std::max({kLeastWidth, 1.15 * std::sqrt(area), items_.card_width, options_.card_width});
  for (double top = 0; Block* const block : {&items_, &options_}) {
    block->columns = std::max(1, static_cast<int>((width_ + kGap) / (block->card_width + kGap)));
    block->card_width = ((width_ + kGap) / block->columns) - kGap;
    block->top = top + kHeadingHeight;
    top = block->bottom() + kMargin;
  }
}

picture::Ground Cards::ground() const {
  const auto heading = [&](const Block& block, const std::string& words) {
    picture::Lettering lettering{.size = 0.32, .anchor = picture::Lettering::Anchor::start};
    lettering.size *= std::min(1.0, width_ / picture::text_width(words, lettering));
    return picture::text({0, block.top - 0.3}, words, lettering);
  };
  const picture::Frame frame{-kMargin, 0, width_ + (2 * kMargin), options_.bottom() + kMargin};
  return {.frame = frame,
          .shapes = picture::box(frame, {.fill = picture::kPaper}),
          .captions = heading(items_, language_.say("lesson.cover.items")) +
                      heading(options_, language_.say("lesson.cover.options")),
          .bare_frame = frame};
}

std::vector<replay::KeyEntry> Cards::key(Language language) {
  const auto entry = [](Look look, const std::string& meaning) {
    const picture::Shape card =
        picture::box({0.05, 0.15, 0.9, 0.7}, colours_of(look).paper, kCorner);
    return replay::KeyEntry{replay::sample(card), meaning};
  };
  return {entry(Look::left, language.say("lesson.cover.key.left")),
          entry(Look::taken, language.say("lesson.cover.key.taken")),
          entry(Look::ruled_out, language.say("lesson.cover.key.ruled_out")),
          entry(Look::spare, language.say("lesson.cover.key.secondary"))};
}

picture::Shape Cards::item(int item, Look look, std::string_view note) const {
  const picture::Frame card = items_.frame_of(item);
  const auto& [paper, ink] = colours_of(look);
  picture::Shape shape = picture::box(card, paper, kCorner) +
                         inscription(card, note.empty() ? 0.5 : 0.33, items_.names[item],
                                     {.colour = ink, .bold = true});
  if (!note.empty())
    shape += inscription(card, 0.75, shortened(note, 16), {.size = 0.34, .colour = ink});
  return shape;
}

picture::Shape Cards::option(int option, Look look) const {
  const picture::Frame card = options_.frame_of(option);
  const auto& [paper, ink] = colours_of(look);
  return picture::box(card, paper, kCorner) +
         inscription(card, 0.5, options_.names[option], {.colour = ink, .bold = true});
}

picture::Shape Cards::item_outline(int item, std::string_view colour) const {
  return outline(items_.frame_of(item), colour);
}

picture::Shape Cards::option_outline(int option, std::string_view colour) const {
  return outline(options_.frame_of(option), colour);
}

}  // namespace queens::classics::cover
