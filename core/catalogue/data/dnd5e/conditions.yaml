conditions:
  blinded:
    name: [Blinded, 目盲]
    edge: {attack: -1, attacked: 1}
    note: [Any check that needs sight fails., 需要视觉的检定自动失败。]
  charmed:
    name: [Charmed, 魅惑]
    cannot: [harm_giver]
    note: [The charmer has advantage on social checks with them., 魅惑者与其交涉的检定具有优势。]
  deafened: {name: [Deafened, 耳聋, 耳聾], note: [Any check that needs hearing fails., 需要听觉的检定自动失败。]}
  exhaustion:
    name: [Exhaustion, 力竭]
    edge: {check: -1}
    stages: {2: half_speed, 3: worn_out, 5: rooted}
    note: [At level 6 they die. A long rest takes a level away., 6 级时死亡；长休降低一级。]
    by_hand: ["From level 4, halve their maximum HP.", 4 级起生命值上限减半。]
  frightened: {name: [Frightened, 恐慌], edge: {attack: -1, check: -1}, cannot: [near_giver], only_if: giver_stands}
  grappled: {name: [Grappled, 受擒], cannot: [move], is_hold: true}
  incapacitated: {name: [Incapacitated, 失能], cannot: [act, react]}
  invisible: {name: [Invisible, 隐形, 隱形], edge: {attack: 1, attacked: -1}, foiled_by: [blindsight, truesight]}
  paralyzed:
    name: [Paralyzed, 麻痹, paralysed, 麻痺]
    includes: [incapacitated]
    cannot: [move, speak]
    edge: {attacked: 1}
    fails: [str_save, dex_save]
    helpless: true
  petrified:
    name: [Petrified, 石化]
    includes: [incapacitated]
    cannot: [move, speak]
    edge: {attacked: 1}
    fails: [str_save, dex_save]
    resistant: [all_damage]
    immune: [poison]
    never: [poisoned]
    defeats: true
  poisoned: {name: [Poisoned, 中毒], edge: {attack: -1, check: -1}}
  prone:
    name: [Prone, 倒地]
    edge: {attack: -1, attacked_engaged: 1, attacked_afar: -1}
    shaken_off: true
  restrained:
    name: [Restrained, 束缚, 束縛]
    cannot: [move]
    edge: {attack: -1, attacked: 1, dex_save: -1}
  stunned:
    name: [Stunned, 震慑, 震懾]
    includes: [incapacitated]
    cannot: [move]
    edge: {attacked: 1}
    fails: [str_save, dex_save]
  unconscious:
    name: [Unconscious, 昏迷]
    includes: [incapacitated, prone]
    defeats: true
    cannot: [move, speak]
    edge: {attacked: 1}
    fails: [str_save, dex_save]
    helpless: true
    leaves: [prone]
  half_speed: {name: [At half speed, 速度减半], speed: half}
  rooted: {name: [Rooted, 寸步难行], cannot: [move]}
  worn_out: {name: [Worn out, 精疲力尽], edge: {attack: -1, save: -1}}
