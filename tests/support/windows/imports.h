#pragma once

namespace twenty48::testing {

/// Where a loaded module keeps the address of a function that it imports; null if it does not. A null `module` is the
/// program itself. The place is made writable.
void** importSlot(const wchar_t* module, const char* function);

/// From now on the module calls `replacement`. `original` gets what it called before. False if it has no such import.
template <typename Function>
bool replaceImport(const wchar_t* module, const char* function, Function* replacement, Function*& original)
{
    void** slot = importSlot(module, function);
    if (slot) {
        original = reinterpret_cast<Function*>(*slot);
        *slot = reinterpret_cast<void*>(replacement);
    }
    return slot != nullptr;
}

} // namespace twenty48::testing
