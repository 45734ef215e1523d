// The page as it is, except that the bundler gives it this folder's python.js.

import "../../page/main.js";
