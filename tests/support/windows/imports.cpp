#include "tests/support/windows/imports.h"

#include <cstddef>
#include <string_view>

#include <windows.h>

namespace twenty48::testing {
namespace {

template <typename Part>
Part* partOf(HMODULE image, ULONGLONG offset)
{
    return reinterpret_cast<Part*>(reinterpret_cast<std::byte*>(image) + offset);
}

} // namespace

void** importSlot(const wchar_t* module, const char* function)
{
    HMODULE image = GetModuleHandleW(module);
    if (!image)
        return nullptr;
    const auto* headers = partOf<IMAGE_NT_HEADERS>(image, partOf<IMAGE_DOS_HEADER>(image, 0)->e_lfanew);
    const DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    for (const auto* library = partOf<IMAGE_IMPORT_DESCRIPTOR>(image, imports); library->Name != 0; ++library) {
        // Two lists side by side: what is asked for, and the address that the loader found for it.
        void** slot = partOf<void*>(image, library->FirstThunk);
        for (const auto* asked = partOf<ULONG_PTR>(image, library->OriginalFirstThunk); *asked != 0; ++asked, ++slot) {
            if (IMAGE_SNAP_BY_ORDINAL(*asked) ||
                std::string_view(partOf<char>(image, *asked + offsetof(IMAGE_IMPORT_BY_NAME, Name))) != function)
                continue;
            DWORD before = 0;
            return VirtualProtect(static_cast<void*>(slot), sizeof *slot, PAGE_EXECUTE_READWRITE, &before) ? slot
                                                                                                           : nullptr;
        }
    }
    return nullptr;
}

} // namespace twenty48::testing
