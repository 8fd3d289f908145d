// Copies between JavaScript's typed arrays and the engine's. No view of the heap is handed out: it would dangle once
// its buffer is freed or memory grows.
#pragma once

#include <emscripten/bind.h>

#include <span>
#include <vector>

#include "board/buffer.h"
#include "board/plane.h"
#include "board/types.h"

namespace twoeyes::bindings {

using emscripten::val;

/// A typed array that JavaScript owns.
template <class T>
val to_array(std::span<const T> items) {
  static_assert(std::is_same_v<T, std::uint8_t> || std::is_same_v<T, std::int32_t>);
  static const val type = val::global(sizeof(T) == 1 ? "Uint8Array" : "Int32Array");
  return type.new_(emscripten::typed_memory_view(items.size(), items.data()));
}

template <class T>
val to_array(const Buffer<T>& items) {
  return to_array(items.span());
}

template <class T>
val to_array(const std::vector<T>& items) {
  return to_array(std::span<const T>(items));
}

inline val to_array(GridView grid) {
  return to_array(std::span(reinterpret_cast<const std::uint8_t*>(grid.stones), grid.shape.area()));
}

/// A copy of a typed array of `size` items of the type `Number`, which `T` must be as wide as.
template <class T, class Number = T>
Buffer<T> from_array(const val& array, int size) {
  static_assert(sizeof(T) == sizeof(Number));
  Buffer<T> items(size);
  val(emscripten::typed_memory_view(size, reinterpret_cast<Number*>(items.data()))).call<void>("set", array);
  return items;
}

/// Gives `use(grid)` for a position's stones, or null if one of them is not 0, 1 or 2. The caller has checked the size.
template <class Use>
val with_grid(int width, int height, const val& stones, Use use) {
  const auto copy = from_array<Stone, std::uint8_t>(stones, width * height);
  const GridView grid{{width, height}, copy.data()};
  return holds_only_stones(grid) ? val(use(grid)) : val::null();
}

inline const val& array_type() {
  static const val type = val::global("Array");
  return type;
}

/// A JavaScript array, made in one call. Results cross as these, since a named property costs a string conversion on
/// every call.
template <class... Items>
val tuple(const Items&... items) {
  return array_type().call<val>("of", items...);
}

}  // namespace twoeyes::bindings
