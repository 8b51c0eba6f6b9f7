cmake_minimum_required(VERSION 3.21)
project(Example LANGUAGES CXX)

find_package(tobi REQUIRED)
add_executable(example example.cpp)
target_link_libraries(example PRIVATE tobi::tobi)
