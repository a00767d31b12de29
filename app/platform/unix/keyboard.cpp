#include "app/platform/keyboard.h"

#include <QGuiApplication>

#include <memory>
#include <string_view>

#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon-x11.h>

namespace twenty48::app::platform {
namespace {

using XkbContext = std::unique_ptr<xkb_context, decltype(&xkb_context_unref)>;
using XkbKeymap = std::unique_ptr<xkb_keymap, decltype(&xkb_keymap_unref)>;
using XkbState = std::unique_ptr<xkb_state, decltype(&xkb_state_unref)>;

constexpr int xkbOffset = 8;

Keyboard::Layout layoutIn(xkb_keymap* keymap, xkb_layout_index_t layout)
{
    // From 1 to the slash: the four rows that type. Their Tab, Enter and so on type no character.
    constexpr int firstKey = 0x02;
    constexpr int lastKey = 0x35;
    const auto characterAt = [&](int key, xkb_level_index_t level) -> char32_t {
        const xkb_keysym_t* symbols = nullptr;
        const auto code = static_cast<xkb_keycode_t>(key + xkbOffset);
        const int count = xkb_keymap_key_get_syms_by_level(keymap, code, layout, level, &symbols);
        return count == 1 ? xkb_keysym_to_utf32(*symbols) : 0;
    };
    Keyboard::Layout keys;
    for (int key = firstKey; key <= lastKey; ++key)
        keys[key] = {characterAt(key, 0), characterAt(key, 1)};
    return keys;
}

std::vector<Keyboard::Layout> layoutsIn(const XkbKeymap& keymap)
{
    std::vector<Keyboard::Layout> layouts;
    for (xkb_layout_index_t layout = 0; keymap && layout < xkb_keymap_num_layouts(keymap.get()); ++layout)
        layouts.push_back(layoutIn(keymap.get(), layout));
    return layouts;
}

void askX11(xcb_connection_t* server, xkb_context* context, Keyboard& keyboard)
{
    // Using the extension on a server that lacks it would close Qt's connection.
    if (!xkb_x11_setup_xkb_extension(server, XKB_X11_MIN_MAJOR_XKB_VERSION, XKB_X11_MIN_MINOR_XKB_VERSION,
                                     XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS, nullptr, nullptr, nullptr, nullptr))
        return;
    const int device = xkb_x11_get_core_keyboard_device_id(server);
    const XkbKeymap keymap(xkb_x11_keymap_new_from_device(context, server, device, XKB_KEYMAP_COMPILE_NO_FLAGS),
                           xkb_keymap_unref);
    if (!keymap)
        return;
    keyboard.layouts = layoutsIn(keymap);
    if (const XkbState state{xkb_x11_state_new_from_device(keymap.get(), server, device), xkb_state_unref})
        keyboard.active = xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE);
}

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

/// The compositor's keymap in XKB's text form, or nothing. Qt 6.4 shows neither its own copy nor its connection, so
/// this makes another for a moment.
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

/// Only the connection that has the focus, Qt's, is told which layout is active.
void askWayland(xkb_context* context, Keyboard& keyboard)
{
    if (const QByteArray text = readWaylandKeymap(); !text.isEmpty())
        keyboard.layouts = layoutsIn({xkb_keymap_new_from_string(context, text.constData(), XKB_KEYMAP_FORMAT_TEXT_V1,
                                                                 XKB_KEYMAP_COMPILE_NO_FLAGS),
                                      xkb_keymap_unref});
}

} // namespace

Keyboard readKeyboard()
{
    Keyboard keyboard;
    keyboard.scanCodeOffset = xkbOffset;
    const XkbContext context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
    if (!context)
        return keyboard;
    // The offscreen platform has the interface too, with no connection.
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>(); x11 && x11->connection())
        askX11(x11->connection(), context.get(), keyboard);
    else if (QGuiApplication::platformName().startsWith("wayland"))
        askWayland(context.get(), keyboard);
    return keyboard;
}

} // namespace twenty48::app::platform
