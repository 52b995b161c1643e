/** Every scene, under the name that its frames carry in `scene`. */

export { AlertScene as alert } from "./alert/scene.js";
export { AnswersScene as answers } from "./answers/scene.js";
export { BarrageScene as barrage } from "./barrage/scene.js";
export { BossScene as boss } from "./boss/scene.js";
export { BreakScene as break } from "./break/scene.js";
export { NoticeScene as notice } from "./notice/scene.js";
export { PodiumScene as podium } from "./podium/scene.js";
export { RaceScene as race } from "./race/scene.js";
export { StandingsScene as standings } from "./standings/scene.js";
export { TableScene as table } from "./table/scene.js";
export { ThanksScene as thanks } from "./thanks/scene.js";
export { TugScene as tug } from "./tug/scene.js";
