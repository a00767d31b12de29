add_library(twenty48_sound STATIC mixer.cpp sdl_output.cpp speaker.cpp synthesis.cpp)
target_link_libraries(twenty48_sound PUBLIC Twenty48::Engine Qt6::Core)
set_target_properties(twenty48_sound PROPERTIES AUTOMOC OFF)
