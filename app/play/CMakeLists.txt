file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(twenty48_play STATIC ${sources})
target_link_libraries(twenty48_play PUBLIC twenty48_storage twenty48_app_common Twenty48::Coach)
twenty48_precompile(twenty48_play Core)
