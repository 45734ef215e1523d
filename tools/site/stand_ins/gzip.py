"""Takes the place of gzip in the browser. segno imports it for .svgz files, which we never write."""
