file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(twenty48_storage STATIC ${sources})
target_link_libraries(twenty48_storage PUBLIC Twenty48::Engine twenty48_platform PRIVATE Twenty48::Coach Qt6::Sql)
twenty48_precompile(twenty48_storage Core)
