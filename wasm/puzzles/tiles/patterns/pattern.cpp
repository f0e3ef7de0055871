#include "puzzles/tiles/patterns/pattern.hpp"

#include <algorithm>

#include "text/json.hpp"

namespace fewest {

std::string Pattern::name() const {
  std::string name;
  for (const int number : {shape.rows, shape.columns, static_cast<int>(homes), blank})
    putNumber(name, number);
  return name;
}

Pattern Pattern::named(std::string_view name) {
  const auto next = [&] { return static_cast<int>(takeNumber(name)); };
  return {{next(), next()}, static_cast<CellSet>(next()), next()};
}

std::vector<Symmetry> symmetriesOf(Shape shape) {
  std::vector<Symmetry> symmetries(shape.rows == shape.columns ? 8 : 4);
  for (std::size_t number = 0; number < symmetries.size(); ++number) {
    const bool transposes = number >= 4;
    const std::size_t flips = transposes ? 7 - number : number;
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const int row = (flips & 1) != 0 ? shape.rows - 1 - shape.rowOf(cell) : shape.rowOf(cell);
      const int column = (flips & 2) != 0 ? shape.columns - 1 - shape.columnOf(cell) : shape.columnOf(cell);
      symmetries[number][cell] = transposes ? column * shape.columns + row : row * shape.columns + column;
    }
  }
  return symmetries;
}

CellSet imageOf(CellSet cells, const Symmetry& symmetry) {
  CellSet image = 0;
  for (; cells != 0; cells &= cells - 1) image |= 1U << symmetry[std::countr_zero(cells)];
  return image;
}

void putNumber(std::string& text, std::int64_t number) {
  appendNumber(text, number);
  text += '.';
}

std::int64_t takeNumber(std::string_view& text) {
  std::int64_t number = 0;
  std::size_t length = 0;
  for (; length < text.size() && text[length] >= '0' && text[length] <= '9'; ++length)
    number = number * 10 + (text[length] - '0');
  text.remove_prefix(std::min(length + 1, text.size()));
  return number;
}

}  // namespace fewest
