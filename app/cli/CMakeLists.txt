file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(twenty48-cli ${sources})
target_link_libraries(twenty48-cli PRIVATE twenty48_app_common twenty48_storage twenty48_coach_training)
set_target_properties(twenty48-cli PROPERTIES AUTOMOC OFF)
