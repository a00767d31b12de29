#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

namespace twenty48::coach {

/// Zeroed memory, in huge pages where the system has them. Throws `std::bad_alloc`.
void* allocateLarge(std::size_t bytes);

/// A zeroed table that is read at random, where small pages would cost a TLB miss on most reads.
template <class T>
class LargeArray {
public:
    explicit LargeArray(std::size_t size) : m_items(static_cast<T*>(allocateLarge(size * sizeof(T)))), m_size(size) {}

    std::size_t size() const { return m_size; }
    T& operator[](std::size_t index) { return m_items.get()[index]; }
    const T& operator[](std::size_t index) const { return m_items.get()[index]; }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };

    std::unique_ptr<T, Free> m_items;
    std::size_t m_size;
};

} // namespace twenty48::coach
