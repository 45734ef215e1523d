// Some apps escape a link's # as %23, even twice, and the host then looks for a file named after the code.

const escaped = /^(.*?)%(?:25)*23(.*)$/.exec(location.pathname);
if (escaped) location.replace(`${location.origin}${escaped[1]}${location.search}#${escaped[2]}`);
