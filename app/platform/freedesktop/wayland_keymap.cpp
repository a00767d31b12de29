#include "app/platform/freedesktop/wayland_keymap.h"

#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>

#include <memory>
#include <string_view>

namespace twenty48::app::platform {
namespace {

template <typename Object>
using WaylandObject = std::unique_ptr<Object, void (*)(Object*)>;

struct KeymapQuery {
    WaylandObject<wl_seat> seat{nullptr, wl_seat_destroy};
    WaylandObject<wl_keyboard> keyboard{nullptr, wl_keyboard_destroy};
    QByteArray keymap;
};

void onKeymap(void* query, wl_keyboard* /*keyboard*/, std::uint32_t format, int file, std::uint32_t size)
{
    if (void* text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0); text != MAP_FAILED) {
        if (format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1)
            static_cast<KeymapQuery*>(query)->keymap = QByteArray(static_cast<const char*>(text), size);
        munmap(text, size);
    }
    close(file);
}

void onCapabilities(void* data, wl_seat* seat, std::uint32_t capabilities)
{
    constexpr auto ignore = [](auto...) {};
    static const wl_keyboard_listener listener{onKeymap, ignore, ignore, ignore, ignore, ignore};
    KeymapQuery& query = *static_cast<KeymapQuery*>(data);
    if (query.keyboard || (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) == 0)
        return;
    query.keyboard.reset(wl_seat_get_keyboard(seat));
    wl_keyboard_add_listener(query.keyboard.get(), &listener, data);
}

void onGlobal(void* data, wl_registry* registry, std::uint32_t name, const char* kind, std::uint32_t /*version*/)
{
    static const wl_seat_listener listener{onCapabilities, [](auto...) {}};
    KeymapQuery& query = *static_cast<KeymapQuery*>(data);
    if (query.seat || std::string_view(kind) != wl_seat_interface.name)
        return;
    query.seat.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
    wl_seat_add_listener(query.seat.get(), &listener, data);
}

} // namespace

QByteArray readWaylandKeymap()
{
    static const wl_registry_listener listener{onGlobal, [](auto...) {}};
    const WaylandObject<wl_display> display(wl_display_connect(nullptr), wl_display_disconnect);
    if (!display)
        return {};
    const WaylandObject<wl_registry> registry(wl_display_get_registry(display.get()), wl_registry_destroy);
    KeymapQuery query;
    wl_registry_add_listener(registry.get(), &listener, &query);
    // One exchange each for the seat, its keyboard and the keymap.
    for (int exchange = 0; exchange < 3; ++exchange)
        wl_display_roundtrip(display.get());
    return query.keymap;
}

} // namespace twenty48::app::platform
