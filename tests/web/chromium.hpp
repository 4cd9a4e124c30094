#pragma once

#include <sys/types.h>

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "support/temporary_folder.hpp"

namespace walkover {

/// WebDriver's name for the Enter key.
inline const std::string enter_key = "\uE007";

/// A headless Chromium under ChromeDriver. Elements are named by CSS selectors. Every fault throws.
class Chromium {
 public:
  Chromium();
  Chromium(const Chromium&) = delete;
  Chromium& operator=(const Chromium&) = delete;
  ~Chromium();

  void open(const std::string& url);
  void reload();
  void back();
  void set_width(int pixels);
  void clear_cookies();
  /// Opens another tab and goes to it, or goes to an earlier one by its number from 0.
  void new_tab();
  void to_tab(std::size_t number);
  /// Closes all tabs but the first.
  void close_tabs();
  void click(const std::string& selector);
  /// Types into a field, or gives a file's path to a file field.
  void type(const std::string& selector, const std::string& text);
  /// Presses each character's key, wherever the focus is.
  void press(const std::vector<std::string>& keys);
  /// Runs the body of a function, and returns its result as text.
  std::string evaluate(const std::string& script);
  /// The visible text of each element that matches.
  std::vector<std::string> texts(const std::string& selector);
  /// Waits until such an element shows the text, and throws with the page's text if it never does.
  void wait_for_text(const std::string& selector, const std::string& text);
  /// The console's errors and warnings since the last call.
  std::vector<std::string> take_errors();

 private:
  nlohmann::json command(const std::string& path, const nlohmann::json& body) const;
  std::string element(const std::string& selector);

  TemporaryFolder folder_;
  pid_t driver_ = 0;
  int port_ = 0;
  std::string session_;
  std::vector<std::string> tabs_;
};

}  // namespace walkover
