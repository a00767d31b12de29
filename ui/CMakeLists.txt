file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(twenty48_ui STATIC ${sources})
target_link_libraries(twenty48_ui PUBLIC Twenty48::Coach Qt6::Widgets)
twenty48_precompile(twenty48_ui Widgets)
