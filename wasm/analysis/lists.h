// Many short lists in flat arrays.
#pragma once

#include <vector>

#include "board/buffer.h"

namespace twoeyes {

/// One list of integers for each key, linked through a shared array, so that there is no container per chain.
class Lists {
 public:
  explicit Lists(int keys) : heads_(keys, -1) {}

  void add(int key, int value) {
    entries_.push_back({value, heads_[key]});
    heads_[key] = static_cast<int>(entries_.size()) - 1;
  }

  /// Calls `visit` with the values of `key`, newest first.
  template <class Visit>
  void for_each(int key, Visit visit) const {
    for (int entry = heads_[key]; entry >= 0; entry = entries_[entry].next) visit(entries_[entry].value);
  }

 private:
  struct Entry {
    int value;
    int next;
  };
  Buffer<int> heads_;
  std::vector<Entry> entries_;
};

}  // namespace twoeyes
