//! What the scripted player shoots at.

use ghostloop::sim::{World, kind::Kind, weapon::Weapon};
use macroquad::math::Vec2;

use super::sight::{Foe, Sight};

/// About as far as a screen shows.
const EYESHOT: f32 = 340.0;
/// How many enemies of a crowd it considers.
const MOST_CHOICES: usize = 24;

/// The point to fire at, if anything in view can be hurt from here.
pub fn choose(world: &World, sight: &Sight) -> Option<Vec2> {
    let (me, gun) = (world.player.at, world.tuning.weapons[world.player.weapon as usize]);
    let distance = |foe: &Foe| foe.enemy.at.distance(me);
    let mut near: Vec<&Foe> =
        sight.foes.iter().filter(|foe| distance(foe) < gun.range.min(EYESHOT) && foe.is_open_to(me)).collect();
    near.sort_by_key(|foe| distance(foe) as u32);

    let worth = |foe: &Foe| if foe.enemy.kind == Kind::Mite { 1.0 } else { 8.0 } / (distance(foe) + 20.0);
    // The rail goes through a whole file of them.
    let worth_of_shot = |foe: &Foe| {
        let line = (foe.enemy.at - me).normalize_or_zero();
        let in_line =
            |other: &&&Foe| line.dot(other.enemy.at - me) > 0.0 && line.perp_dot(other.enemy.at - me).abs() < 13.0;
        match world.player.weapon {
            Weapon::Rail => near.iter().filter(in_line).map(|other| worth(other)).sum(),
            _ => worth(foe),
        }
    };
    let stride = near.len() / MOST_CHOICES + 1;
    let choices = near.iter().enumerate().filter(|(index, foe)| index % stride == 0 || foe.enemy.kind != Kind::Mite);
    let in_view = choices.map(|(_, foe)| foe).filter(|foe| world.shot_walls().clear(me, foe.enemy.at));
    let (_, foe) = in_view.map(|foe| (worth_of_shot(foe), foe)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(foe.enemy.at + foe.velocity.clamp_length_max(2.5) * distance(foe) / gun.speed)
}
