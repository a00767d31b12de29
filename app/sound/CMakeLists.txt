file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(twenty48_sound STATIC ${sources})
target_link_libraries(twenty48_sound PUBLIC Twenty48::Engine Qt6::Core)
set_target_properties(twenty48_sound PROPERTIES AUTOMOC OFF)
