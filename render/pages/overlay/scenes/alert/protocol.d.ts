/** The frames of the scene `alert`: a purchase from the shop. */

export interface Frame {
  scene: "alert";
  type: "alert";
  alert: Alert | null;
}

export interface Alert {
  id: number;
  /** Seconds until it is taken off. */
  left: number;
  /** Null on the card that only counts those for which there was no room. */
  sale: Sale | null;
  more: number;
}

export interface Sale {
  reward: string;
  price: number;
  /** If the reward is a rocket skin, which. */
  skin: string | null;
  /** Here and in `text`, empty if it may not be shown. */
  name: string;
  colour: string;
  /** The buyer's own, cleaned and cut short. */
  text: string;
}
