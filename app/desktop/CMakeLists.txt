file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
add_library(twenty48_desktop STATIC ${sources})
target_link_libraries(twenty48_desktop PUBLIC twenty48_play twenty48_platform_desktop twenty48_sound twenty48_ui
    twenty48_resources)
twenty48_precompile(twenty48_desktop Widgets)

add_executable(twenty48 WIN32 main.cpp)
target_link_libraries(twenty48 PRIVATE twenty48_desktop)
