#pragma once

#include <gmock/gmock.h>

#include "web/chromium.hpp"
#include "web/served.hpp"

namespace walkover {

/// The site in a real browser, which all the tests share. Any message in its console fails a test.
class Browser : public Served {
 protected:
  void SetUp() override;
  void TearDown() override;

  void visit(const std::string& path) { browser.open(origin() + base + path); }
  std::string shown() { return browser.texts("main").at(0); }
  /// Clicks, and waits for the page that this leads to.
  void follow(const std::string& selector);
  /// Picks the answers with these values, gives a reason and sends the form.
  void answer(const std::vector<std::string>& choices);
  /// Gives a field its value, as a date picker or a list of options would.
  void fill(const std::string& selector, const std::string& value);
  /// Sends files to be checked, and waits for the outcome.
  void upload(const std::string& name, const std::string& text);
  void import_upload();
  /// The next page is to have this status, which the console reports.
  void expect_status(const std::string& status);
  void said(const std::vector<std::string>& arguments);
  std::string id_of_player(const std::string& name) const;

  Chromium& browser = shared_browser();

 private:
  static Chromium& shared_browser();
};

}  // namespace walkover
