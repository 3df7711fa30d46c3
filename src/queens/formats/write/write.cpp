#include <algorithm>
#include <stdexcept>
#include <utility>

#include <queens/write.hpp>

#include "queens/board/request.hpp"
#include "queens/formats/write/writer.hpp"

namespace queens {

struct SolutionWriter::Parts {
  Parts(NamedBoard written, Output output, const WriteOptions& options)
      : named(std::move(written)),
        sink(std::move(output)),
        writer(options.format.value_or(default_format(named.board.size)), named, options.base,
               sink) {}

  NamedBoard named;
  formats::Sink sink;
  formats::Writer writer;
};

SolutionWriter::SolutionWriter(const Board& board, Output output, const WriteOptions& options) {
  validate(board, Board::kMaxSize, "writing");
  validate_base(options.base);
  NamedBoard named{board, options.notation.value_or(Notation{board.size, options.base})};
  if (options.format == Format::svg || options.format == Format::regions)
    formats::validate_notation(named);
  parts_ = std::make_unique<Parts>(std::move(named), std::move(output), options);
  parts_->writer.set_json_array(options.json_array);
  if (!options.value) return;
  if (!looks_like_number(*options.value)) throw std::invalid_argument("the value is no number");
  parts_->writer.set_value(*options.value);
}

SolutionWriter::SolutionWriter(SolutionWriter&& other) noexcept = default;
SolutionWriter& SolutionWriter::operator=(SolutionWriter&& other) noexcept = default;
SolutionWriter::~SolutionWriter() = default;

void SolutionWriter::write(const Solution& solution) {
  const auto size = static_cast<unsigned>(parts_->named.board.size);
  unsigned largest = 0;  // A negative column is larger than any other.
  for (const int column : solution) largest = std::max(largest, static_cast<unsigned>(column));
  if (solution.size() != size || largest >= size)
    throw std::invalid_argument("a solution needs a column of the board for each of its rows");
  parts_->writer.write(solution);
}

void SolutionWriter::flush() { parts_->sink.flush(); }

void SolutionWriter::finish() { parts_->writer.finish(); }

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
