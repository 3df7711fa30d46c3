#include "queens/search/conditions/lane_model.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace queens::conditions {
namespace {

static_assert(std::endian::native == std::endian::little);

void set_bit(std::byte* bytes, std::size_t bit) { bytes[bit / 8] |= std::byte{1} << (bit % 8); }

/// Ties go to the first lane, so first come the groups whose squares rule out the most others.
std::vector<int> groups_by_priority(const Cover& cover) {
  std::vector<std::pair<long long, int>> ranked;
  for (int group = 0; cover.is_required(group); ++group) {
    long long reach = 0;
    for (const int square : cover.members[group]) {
      for (const int other : cover.groups_of(square)) reach += std::ssize(cover.members[other]);
    }
    ranked.emplace_back(-reach * 64 / std::max<long long>(std::ssize(cover.members[group]), 1),
                        group);
  }
  std::ranges::sort(ranked);
  std::vector<int> groups(ranked.size());
  std::ranges::transform(ranked, groups.begin(), &std::pair<long long, int>::second);
  return groups;
}

void fill(LaneTables& tables, const Cover& cover) {
  const std::size_t lane_bits = 8 * tables.lane_bytes;
  const auto top_of = [&](std::size_t lane) { return (lane * lane_bits) + lane_bits - 1; };
  const std::vector<int> groups = groups_by_priority(cover);
  std::vector<std::vector<std::size_t>> bits_of(cover.squares.size());
  for (std::size_t lane = 0; lane < tables.bytes / tables.lane_bytes; ++lane) {
    if (lane >= groups.size()) {
      set_bit(tables.start.data(), top_of(lane));
      continue;
    }
    tables.lane_of_group[groups[lane]] = static_cast<int>(lane);
    const std::vector<int>& members = cover.members[groups[lane]];
    for (std::size_t bit = 0; bit < members.size(); ++bit) {
      tables.square_at[(64 * lane) + bit] = members[bit];
      bits_of[members[bit]].push_back((lane * lane_bits) + bit);
      set_bit(tables.start.data(), (lane * lane_bits) + bit);
    }
  }
  for (int square = 0; square < std::ssize(cover.squares); ++square) {
    std::byte* const effect = &tables.effects[square * tables.bytes];
    for (const int group : cover.groups_of(square)) {
      if (cover.is_required(group)) set_bit(effect, top_of(tables.lane_of_group[group]));
      for (const int rival : cover.members[group]) {
        for (const std::size_t bit : bits_of[rival]) set_bit(effect, bit);
      }
    }
  }
}

}  // namespace

std::optional<LaneModel> LaneModel::make(const Cover& cover) {
  const std::size_t lanes = cover.required.size();
  std::size_t longest = 0;
  for (std::size_t group = 0; group < lanes; ++group) {
    longest = std::max(longest, cover.members[group].size());
  }
  std::size_t lane_bytes = 2;
  while (longest >= 8 * lane_bytes || lanes + kLaneBlock > max_lanes(lane_bytes)) lane_bytes *= 2;
  const std::size_t bytes =
      std::max<std::size_t>((lanes * lane_bytes + kLaneBlock - 1) / kLaneBlock, 1) * kLaneBlock;
  constexpr std::size_t kLargestTable = std::size_t{32} << 20;
  if (lane_bytes > 8 || cover.squares.size() * bytes > kLargestTable) return std::nullopt;

  LaneTables tables{.place = lane_kernel(lane_bytes),
                    .lane_bytes = lane_bytes,
                    .bytes = bytes,
                    .start = std::vector<std::byte>(bytes),
                    .effects = std::vector<std::byte>((cover.squares.size() + 1) * bytes),
                    .lane_of_group = std::vector<int>(lanes),
                    .square_at = std::vector<int>(64 * lanes)};
  fill(tables, cover);
  return LaneModel(std::make_shared<const LaneTables>(std::move(tables)), cover.missing);
}

LaneModel::LaneModel(std::shared_ptr<const LaneTables> tables, std::size_t missing)
    : tables_(std::move(tables)),
      states_((missing + 1) * tables_->bytes),
      choices_(missing + 1),
      chosen_(missing) {
  const std::byte* const nothing = &tables_->effects[tables_->effects.size() - tables_->bytes];
  choices_[0] = tables_->place(tables_->start.data(), nothing, states_.data(), tables_->bytes);
}

std::vector<int> LaneModel::free_squares(int group) const {
  const std::size_t lane = tables_->lane_of_group[group];
  std::uint64_t free = 0;
  std::memcpy(&free, &states_[(depth_ * tables_->bytes) + (lane * tables_->lane_bytes)],
              tables_->lane_bytes);
  std::vector<int> squares;
  if (std::cmp_equal(std::bit_width(free), 8 * tables_->lane_bytes)) return squares;
  for (const int bit : backtrack::bits(free))
    squares.push_back(tables_->square_at[(64 * lane) + bit]);
  return squares;
}

}  // namespace queens::conditions
