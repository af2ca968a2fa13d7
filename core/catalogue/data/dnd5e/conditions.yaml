conditions:
  blinded:
    name: [Blinded, 目盲]
    edge: {attack: -1, attacked: 1}
    by_hand: [Any check that needs sight fails., 需要视觉的检定自动失败。]
  charmed:
    name: [Charmed, 魅惑]
    by_hand:
      - Will not harm the charmer, who has advantage on social checks with them.
      - 不能伤害魅惑者；魅惑者与其交涉的检定具有优势。
  deafened:
    name: [Deafened, 耳聋, 耳聾]
    by_hand: [Any check that needs hearing fails., 需要听觉的检定自动失败。]
  exhaustion:
    name: [Exhaustion, 力竭]
    edge: {check: -1}
    by_hand:
      - "Its levels add up. 2: half speed. 3: disadvantage on attacks and saves. 4: half the maximum HP. 5: no speed. 6: death. A long rest takes one away."
      - 各级效果叠加。2 级：速度减半；3 级：攻击与豁免劣势；4 级：生命值上限减半；5 级：速度为 0；6 级：死亡。长休降低一级。
  frightened:
    name: [Frightened, 恐慌]
    edge: {attack: -1, check: -1}
    by_hand:
      - Only while what they fear is in sight. They will not go nearer to it.
      - 仅在看得见恐惧来源时生效；不能主动靠近它。
  grappled:
    name: [Grappled, 受擒]
    cannot: [move]
  incapacitated: {name: [Incapacitated, 失能], cannot: [act, react]}
  invisible: {name: [Invisible, 隐形, 隱形], edge: {attack: 1, attacked: -1}}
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
