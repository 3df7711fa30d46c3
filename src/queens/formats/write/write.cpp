#include <memory>
#include <utility>

#include <queens/write.hpp>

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

}  // namespace queens
