cmake_minimum_required(VERSION 3.22)
project(Twenty48Bot LANGUAGES CXX)

find_package(Twenty48 1.0 REQUIRED)

add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE Twenty48::Engine Twenty48::Coach)
target_compile_definitions(bot PRIVATE WEIGHTS_DIR="${Twenty48_WEIGHTS_DIR}")
