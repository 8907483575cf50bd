// What a player's choices have cost: in one game, and as their skill.

import { h } from "../dom.js";
import { decimal } from "../format.js";
import { state } from "../state.js";
import { t } from "../texts.js";
import { figures, mean } from "./widgets.js";

/** @import {Content} from "../dom.js" */
/** @import {Cost, Game, OwnTable} from "../protocol.js" */

/**
 * The cost of a game that has ended, once the server has told it.
 * @param {Game | null | undefined} game
 */
export function gameCost(game) {
  const { cost } = state;
  return !!cost && cost.game_id === game?.id &&
    skill(cost, [[t("cost"), decimal(cost.cost)]], t(cost.given_up ? "given-up-cost-about" : "cost-about"));
}

/** @param {Cost | OwnTable} figured @param {[string, Content][]} first figures to show before the skill's */
export function skill({ skill, margin, skill_place, skill_games_needed }, first = [], note = "") {
  const facts = [...first];
  if (skill !== null) facts.push([t("skill"), mean(skill, margin)]);
  if (skill_place) facts.push([t("by-skill"), `${skill_place.rank}/${skill_place.of}`]);
  return (facts.length > 0 || !!skill_games_needed) && h("div.stack.skill", {},
    facts.length > 0 && figures(facts),
    note && h("p.muted", {}, note),
    !!skill_games_needed && h("p.muted", {}, t("skill-games-needed", { count: skill_games_needed })),
  );
}
