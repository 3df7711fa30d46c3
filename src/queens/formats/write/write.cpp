#include <memory>
#include <stdexcept>
#include <utility>

#include <queens/write.hpp>

#include "queens/board/request.hpp"
#include "queens/formats/write/writer.hpp"

namespace queens {

struct SolutionWriter::Parts : formats::Writer {
  using Writer::Writer;
};

SolutionWriter::SolutionWriter(const Board& board, Output output, const WriteOptions& options)
    : parts_(std::make_unique<Parts>(board, std::move(output), options)) {}
SolutionWriter::SolutionWriter(SolutionWriter&& other) noexcept = default;
SolutionWriter& SolutionWriter::operator=(SolutionWriter&& other) noexcept = default;
SolutionWriter::~SolutionWriter() = default;

void SolutionWriter::write(const Solution& solution) { parts_->write(solution); }
void SolutionWriter::flush() { parts_->flush(); }
void SolutionWriter::finish() { parts_->finish(); }

std::string to_text(const Board& board, const Solution& solution, const WriteOptions& options) {
  std::string text;
  SolutionWriter writer(board, [&](std::string_view piece) { text += piece; }, options);
  writer.write(solution);
  writer.finish();
  return text;
}

std::string regions_to_text(const Board& board) {
  constexpr int kLetters = 26;
  validate(board, kLetters, "a grid of letters");
  if (board.regions.empty()) throw std::invalid_argument("this board has no regions");
  std::string text;
  for (int i = 0; i < std::ssize(board.regions); ++i) {
    text += static_cast<char>('A' + board.regions[i]);
    if ((i + 1) % board.size == 0) text += '\n';
  }
  return text;
}

}  // namespace queens
