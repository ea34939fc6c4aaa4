// Puts the guides for the present question, and for the point being weighed, on the street.

import { fill } from "../../shell/ui/dom.js";
import { modelOf } from "./figures.js";
import * as guides from "./guides.js";
import { layOutTags } from "./tags.js";

/** @import {Pointing} from "./pointing.js" */
/** @import {Street} from "./street.js" */
/** @import {Guide, Moment} from "./view.js" */

/** @param {Moment} moment @param {Street} street @param {Pointing} pointing */
export function chalk({ view, guide, offers, hinted }, street, { proposal, stance }) {
  if (!view.town) return street.clearGuides();
  const offer = proposal?.offer;
  const model = guide.model ? modelOf(view, guide.model) : null;
  const path = offer?.facts.path;
  const end = offer?.facts.spot ?? path?.at(-1);
  const from = end ?? model?.spot;
  /** @type {Guide} */
  const { sight, enemies = [] } = offer?.facts ?? guide;
  const pending = guides.pending(view, offers);
  fill(
    street.ground,
    sight && guides.unseen(view.town.size, sight),
    guide.reach && guides.reach(guide.reach),
    guide.levels && guides.legalGround(guide.levels[stance === "roof" ? 1 : 0]),
  );
  fill(
    street.lines,
    pending.lines,
    from && guides.sightLines(view, from, enemies),
    proposal?.refusal && end && guides.ray(end, proposal.point, "beyond"),
    path && guides.tape(path),
  );
  const tags = [
    ...pending.tags,
    ...(guide.incoming ? [guides.incomingTag(view, guide.incoming)] : []),
    ...(offer && path ? [guides.lengthTag(offer)] : []),
    ...guides.oddsTags(view, enemies, Boolean(path)),
  ];
  fill(
    street.notes,
    hinted && guides.hinted(view, hinted),
    proposal?.refusal && guides.cross(proposal.point),
    model && end && guides.ghost(view, { ...model, mounted: model.mounted || stance === "mounted" }, end),
    layOutTags(tags, view, street),
  );
}
