// Makes the fault that it is asked for, to show that the sanitized build would catch it.
#include <climits>
#include <string_view>
#include <thread>
#include <vector>

int main(int count, char** arguments) {
  const std::string_view fault = arguments[count - 1];
  if (fault == "overrun") {
    const std::vector<int> one(1);
    return *(one.data() + count - 1);
  }
  if (fault == "overflow") {
    return INT_MAX - 1 + count;
  }
  if (fault == "race") {
    const std::jthread other([&] { ++count; });
    ++count;
  }
  for (int i = 0; fault == "leak" && i < 10; ++i) {
    arguments[0] = new char[8];
  }
  return 0;
}
