import { box, circle, fill, line, oval, type Drawing } from './draw.ts';

const GOLD = '#f7bd3b';

export function lantern(paper = '#dc3528', glow = '#f4772e'): Drawing {
  return [
    line(GOLD, 3, 'M0,-48v10M0,26v10'),
    fill(paper, oval(0, -5, 38, 30), 'M-3,35l6,0l4,15l-14,0Z'),
    fill(glow, oval(0, -5, 25, 29)),
    fill('#ffd980', oval(0, -5, 10, 27)),
    line(GOLD, 1.6, oval(0, -5, 25, 29)),
    fill(GOLD, box(-15, -40, 30, 9, 3), box(-15, 21, 30, 8, 3), circle(0, 35, 3.8)),
  ];
}
