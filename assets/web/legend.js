// What the editor shows beside a room's text. The game adds its enemies, and a test holds the rest to the parser.

export const TILES = [
  ["#", "wall, as is a space"],
  [". ,", "floor, in two patterns"],
  ["~", "gap: stops bodies, not shots"],
  ["@ >", "start and exit"],
  ["A B C", "doors: each opens while all its switches are held"],
  ["1 2 3", "plates for A, B, C: stand on one"],
  ["4 5 6", "sensors for A, B, C: shoot one"],
  ["7 8 9", "coils for A, B, C: loop round one"],
  ["D E F", "twin coils for A, B, C: need two loops"],
  ["!", "damper: spoils a loop round it"],
  ["v ^ { }", "lens: a beam burns that way unless a body stands behind it"],
  ["X Y Z", "pads: blaster, scatter, rail"],
  ["*", "vent, for waves"],
];

/** Each with an example. They come before the map. */
export const KEYS = [
  ["title: My room", "its name; ghosts are kept under it"],
  ["goal: clear", "what opens the exit: reach, clear, switches or endless"],
  ["act: 2", "look and music, 1 to 4"],
  ["ghosts: 3", "how many may act at once"],
  ["ghost_seconds: 10", "the longest take"],
  ["beat: 6", "seconds in every ghost's lap; takes keep their timing"],
  ["pulse_seconds: 0.5", "plates and sensors hold for only this long"],
  ["record: 12.5", "the time to beat"],
  ["medals: 20 30 60", "seconds for gold, silver, bronze"],
  ["wave: 12 mite, 2 charger", "a line for each wave"],
  ["wave_seconds: 8", "the next wave doesn't wait longer"],
  ["sign: 5 1 Press {record}", "column, row and text"],
  ["tint: ffd0c0", "colours floors and walls"],
];
