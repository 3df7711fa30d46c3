// Choosing a booklet of puzzles to print.

import "./booklet.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/language";
import { Modal, type ModalProps } from "../../shell/modal";
import type { Finish, Order } from "./calls";
import { MOST_PUZZLES, Pages } from "./pages";

const SIZES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const CHOICES = { difficulty: ["easy", "medium", "hard"], style: ["blobs", "symmetric"] };

/** Short enough to type from paper. */
const newSeed = (): number => Math.floor(Math.random() * 1e9);

export function Booklet({ open, onClose }: ModalProps): JSX.Element {
  const [order, setOrder] = useState<Order>(() => ({
    size: 8,
    difficulty: "medium",
    style: "blobs",
    count: 8,
    seed: newSeed(),
  }));
  const [finish, setFinish] = useState<Finish>({ solutions: true, plain: false });
  const amend = (change: Partial<Order>): void => setOrder((old) => ({ ...old, ...change }));
  return (
    <Modal open={open} onClose={onClose} title={t("web.booklet.title")} class="booklet">
      <div class="press">
        <div class="order">
          <label>
            {t("web.booklet.size")}
            <select
              name="size"
              value={order.size}
              onChange={({ currentTarget }) => amend({ size: +currentTarget.value })}
            >
              {SIZES.map((n) => (
                <option key={n} value={n}>{`${n} × ${n}`}</option>
              ))}
            </select>
          </label>
          <label>
            {t("web.booklet.count", { most: MOST_PUZZLES })}
            <input
              name="count"
              type="number"
              min={1}
              max={MOST_PUZZLES}
              defaultValue={order.count}
              onInput={({ currentTarget }) => amend({ count: +currentTarget.value })}
            />
          </label>
          {(["difficulty", "style"] as const).map((name) => (
            <label key={name}>
              {t(`web.booklet.field.${name}`)}
              <select
                name={name}
                value={order[name]}
                onChange={({ currentTarget }) => amend({ [name]: currentTarget.value })}
              >
                {CHOICES[name].map((choice) => (
                  <option key={choice} value={choice}>
                    {t(`web.booklet.choice.${choice}`)}
                  </option>
                ))}
              </select>
            </label>
          ))}
          {(["solutions", "plain"] as const).map((name) => (
            <label key={name} class="tick">
              <input
                name={name}
                type="checkbox"
                checked={finish[name]}
                onChange={({ currentTarget }) =>
                  setFinish({ ...finish, [name]: currentTarget.checked })
                }
              />
              {t(`web.booklet.field.${name}`)}
            </label>
          ))}
          <button type="button" onClick={() => amend({ seed: newSeed() })}>
            {t("web.booklet.others")}
          </button>
        </div>
        <Pages order={order} finish={finish} />
      </div>
    </Modal>
  );
}
