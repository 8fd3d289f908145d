// A flat array for whole-board passes.
#pragma once

#include <algorithm>
#include <memory>
#include <span>

namespace twoeyes {

/// A fixed-size array that, unlike `std::vector`, is not cleared unless asked: on a million points clearing costs as
/// much as a pass. The WebAssembly heap never shrinks, so each call reuses the memory that the last one freed.
template <class T>
class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(int size) : items_(new T[size]), size_(size) {}
  Buffer(int size, T value) : Buffer(size) { std::fill_n(data(), size, value); }

  [[nodiscard]] int size() const { return size_; }
  T* data() { return items_.get(); }
  [[nodiscard]] const T* data() const { return items_.get(); }
  T& operator[](int index) { return items_.get()[index]; }
  const T& operator[](int index) const { return items_.get()[index]; }
  [[nodiscard]] std::span<const T> span() const { return {data(), static_cast<std::size_t>(size_)}; }

  /// Keeps the first `size` items. The rest stay allocated, as slack for a loop that writes whole vectors.
  void truncate(int size) { size_ = size; }

 private:
  std::unique_ptr<T[]> items_;
  int size_ = 0;
};

}  // namespace twoeyes
