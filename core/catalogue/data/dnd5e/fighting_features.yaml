traits:
  sneak_attack:
    name: [Sneak Attack, 偷袭]
    by_hand: ["Once a turn, a finesse or ranged hit adds its d6s, given advantage or an ally at the foe's side.", 每回合一次，具有优势或有盟友夹击时，灵巧或远程武器命中附加偷袭骰。]
  rage:
    name: [Rage, 狂暴]
    by_hand: ["A bonus action: for a minute, more melee damage, and resistance to weapons.", 附赠动作：一分钟内近战伤害提高，并抵抗武器伤害。]
  second_wind: {name: [Second Wind, 回气], by_hand: [A bonus action heals 1d10 + level., 用附赠动作恢复 1d10+等级。]}
  action_surge: {name: [Action Surge, 动作如潮], by_hand: [One more action this turn., 本回合多一个动作。]}
  divine_smite:
    name: [Divine Smite, 至圣斩]
    by_hand: ["A slot adds 1d8 radiant to a melee hit, and 1d8 for each of its levels.", 消耗法术位，近战命中附加（环阶+1）d8 光耀伤害。]
