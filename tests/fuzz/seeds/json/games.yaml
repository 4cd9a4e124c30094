- white: &a Alder
  black: Birch
  result: 1-0
- white: Cedar
  black: *a
  result: "0-1"
