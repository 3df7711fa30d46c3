// A search tree as a picture for a slide. Its units are pixels.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "replay/tree.hpp"

namespace queens::replay {
namespace {

using picture::Frame;
using picture::Point;
using picture::Shape;

constexpr double kMargin = 14;
constexpr double kGap = 5;  // Between neighbours.
constexpr double kLabelHeight = 32;
/// A thumbnail's longer side. A picture with much in it gets more room.
double thumbnail_for(const Frame& bare) {
  return std::clamp(24 * std::max(bare.width, bare.height), 104.0, 170.0);
}

constexpr picture::Lettering kMove{.size = 18, .bold = true};
constexpr picture::Lettering kRejectedMove{.size = 15, .colour = picture::kBad};
constexpr picture::Lettering kAside{
    .size = 15, .colour = picture::kQuiet, .anchor = picture::Lettering::Anchor::start};

class TreePainter {
 public:
  TreePainter(const Tree& tree, const Scene* scene, Language language)
      : tree_(tree), scene_(scene), language_(language) {
    if (scene_ != nullptr) {
      const Frame& bare = scene_->ground.bare_frame;
      scale_ = thumbnail_for(bare) / std::max(bare.width, bare.height);
      node_height_ += bare.height * scale_;
    }
    std::vector<double> room;
    for (const Node& node : tree_) room.push_back(width_of(node) + kGap);
    x_ = lay_out(tree_, room);
    for (std::size_t i = 0; i < tree_.size(); ++i) {
      width_ = std::max(width_, x_[i] + (room[i] / 2));
      levels_ = std::max(levels_, tree_[i].depth);
      on_a_solution_.push_back(tree_[i].kind == Node::Kind::solution);
    }
    for (std::size_t i = tree_.size() - 1; i > 0; --i) {
      if (on_a_solution_[i]) on_a_solution_[tree_[i].parent] = true;
    }
    // A wide tree gets longer edges, which brings it nearer the shape of a slide.
    level_height_ = node_height_ +
                    std::clamp((0.45 * width_ / std::max(levels_, 1)) - node_height_, 36.0, 160.0);
  }

  [[nodiscard]] std::string paint() const {
    const std::string key = key_of_tree();
    const double width = std::max(width_, picture::text_width(key, kAside));
    const double left = (width_ - width) / 2;
    const double foot = (levels_ * level_height_) + node_height_ + 34;
    std::string svg = picture::open_document(
        {left - kMargin, -kMargin, width + (2 * kMargin), foot + (2.5 * kMargin)},
        language_.say("replay.tree.title"), 1);
    if (scene_ != nullptr)
      svg += R"(<defs><g id="ground">)" + scene_->ground.shapes + "</g></defs>\n";
    for (int i = 1; i < std::ssize(tree_); ++i) svg += edge_to(i) + '\n';
    for (int i = 0; i < std::ssize(tree_); ++i)
      svg += (tree_[i].kind == Node::Kind::rejected ? rejected(i) : made(i)) + '\n';
    return svg + picture::text({left, foot}, key, kAside) + '\n' +
           std::string(picture::kCloseDocument);
  }

 private:
  [[nodiscard]] static std::string caption_of(const Node& node) {
    return node.kind == Node::Kind::solution ? "★ " + node.label : node.label;
  }

  [[nodiscard]] double width_of(const Node& node) const {
    if (node.kind == Node::Kind::rejected)
      return std::max(14.0, picture::text_width(node.label, kRejectedMove));
    const double label = picture::text_width(caption_of(node), kMove) + 14;
    return scene_ == nullptr ? label
                             : std::max(label, (scene_->ground.bare_frame.width * scale_) + 8);
  }

  [[nodiscard]] Point top_of(int i) const { return {x_[i], tree_[i].depth * level_height_}; }

  [[nodiscard]] std::string key_of_tree() const {
    const auto has = [&](Node::Kind kind) {
      return std::ranges::find(tree_, kind, &Node::kind) != tree_.end();
    };
    std::string key = language_.say("replay.tree.numbered");
    if (has(Node::Kind::rejected)) key += ' ' + language_.say("replay.tree.rejected");
    if (has(Node::Kind::solution)) key += ' ' + language_.say("replay.tree.solution");
    return key;
  }

  [[nodiscard]] Shape edge_to(int i) const {
    const Point parent = top_of(tree_[i].parent);
    picture::Style style{.stroke = picture::kInk, .width = 1.8};
    if (tree_[i].kind == Node::Kind::rejected)
      style = {.stroke = "#9a9aa5", .width = 1.2, .dashed = true};
    if (on_a_solution_[i]) style = {.stroke = picture::kGood, .width = 4};
    return picture::line({parent.x, parent.y + node_height_}, top_of(i), style);
  }

  [[nodiscard]] Shape rejected(int i) const {
    const auto [x, y] = top_of(i);
    return fmt::format(R"(<g class="rejected"><title>{}</title>{}{}</g>)",
                       picture::escape(tree_[i].remark),
                       picture::cross({x, y + 8}, 5, {.stroke = picture::kBad, .width = 2.4}),
                       picture::text({x, y + 26}, tree_[i].label, kRejectedMove));
  }

  [[nodiscard]] Shape made(int i) const {
    const Node& node = tree_[i];
    const auto [x, y] = top_of(i);
    const bool solution = node.kind == Node::Kind::solution;
    const double width = width_of(node);
    picture::Lettering lettering = kMove;
    if (solution) lettering.colour = picture::kPaper;
    Shape shape = picture::box({x - (width / 2), y, width, node_height_},
                               {.fill = solution ? picture::kGood : "#e2edfc",
                                .stroke = solution ? picture::kGood : picture::kFocus,
                                .width = 1.5},
                               7) +
                  picture::text({x, y + (kLabelHeight / 2) - 1}, caption_of(node), lettering);
    if (scene_ != nullptr) shape += thumbnail(i);
    if (i > 0) {
      // The number stands on the side from which the edge does not come.
      const bool on_the_right = x >= x_[node.parent];
      const picture::Lettering aside{.size = 13, .colour = picture::kFocus, .bold = true};
      const std::string order = fmt::to_string(node.order);
      const double room = picture::text_width(order, aside);
      const Point at{x + ((on_the_right ? 1 : -1) * (7 + (room / 2))), y - 9};
      shape += picture::box({at.x - (room / 2), at.y - 7, room, 14}, {.fill = picture::kPaper}) +
               picture::text(at, order, aside);
    }
    return fmt::format(R"(<g class="{}">{}</g>)", solution ? "solution" : "placed", shape);
  }

  [[nodiscard]] Shape thumbnail(int i) const {
    std::vector<const Piece*> pieces;
    for (int each = i; each > 0 && (scene_->pieces_add_up || each == i); each = tree_[each].parent)
      pieces.push_back(&tree_[each].piece);
    if (scene_->pieces_add_up || i == 0) pieces.push_back(&scene_->given);
    std::ranges::reverse(pieces);
    Shape shade;
    Shape shapes;
    for (const Piece* piece : pieces) {
      if (tree_[i].kind != Node::Kind::solution)
        shade += fmt::to_string(fmt::join(piece->shade, ""));
      shapes += fmt::to_string(fmt::join(piece->shapes, ""));
    }
    const Frame& bare = scene_->ground.bare_frame;
    const auto [x, y] = top_of(i);
    return fmt::format(
        R"svg(<g transform="translate({} {}) scale({:.5g})"><use xlink:href="#ground"/>)svg"
        R"(<g opacity="{}">{}</g>{}</g>)",
        picture::number(x - ((bare.left + (bare.width / 2)) * scale_)),
        picture::number(y + kLabelHeight - 4 - (bare.top * scale_)), scale_, kShadeOpacity, shade,
        shapes);
  }

  const Tree& tree_;
  const Scene* scene_;
  Language language_;
  double scale_ = 1;  // From the scene's units.
  double node_height_ = kLabelHeight;
  double level_height_ = 0;
  double width_ = 0;
  int levels_ = 0;
  std::vector<double> x_;
  std::vector<bool> on_a_solution_;
};

}  // namespace

std::string tree_as_svg(const Tree& tree, const Scene* scene, Language language) {
  return TreePainter(tree, scene, language).paint();
}

}  // namespace queens::replay
