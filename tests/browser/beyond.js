// The sides on which `box` reaches more than `slack` pixels out of `frame`, each with how far.
const beyond = (box, frame, slack = 1.5) =>
  Object.entries({
    left: frame.left - box.left,
    up: frame.top - box.top,
    right: box.right - frame.right,
    down: box.bottom - frame.bottom,
  }).filter(([, by]) => by > slack);
