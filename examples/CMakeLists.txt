add_executable(embed embed.cpp)
target_link_libraries(embed PRIVATE ninefold::core)
add_test(NAME example.embed COMMAND embed)
set_tests_properties(example.embed PROPERTIES PASS_REGULAR_EXPRESSION "^534678912672195348")
