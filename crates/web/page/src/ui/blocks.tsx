// The parts of a page.

import type { VNode } from "preact";
import type { Block, Row, Send } from "../protocol.ts";
import { ChartView, MapView } from "./charts.tsx";
import { Lines, Terms } from "./text.tsx";

function RowView({ row, send }: { row: Row; send: Send }): VNode {
  const { number, label, value, isSelected } = row;
  const set = (to: number): void => send({ setRow: { row: number, value: to || 0 } });
  const labelled = (control: VNode): VNode => (
    <label class="row">
      <span>{label}</span>
      {control}
    </label>
  );
  switch (value.kind) {
    case "texts":
      return (
        <button class="row" data-selected={isSelected || undefined} onClick={() => send({ row: number })}>
          <span>{label}</span>
          {value.texts.map((text) => (
            <small>{text}</small>
          ))}
        </button>
      );
    case "number":
      return labelled(
        <input
          type="number"
          inputMode="numeric"
          min={0}
          defaultValue={value.number}
          onInput={(event) => set(Math.min(event.currentTarget.valueAsNumber, 1e15))}
        />,
      );
    case "switch":
      return labelled(
        <input type="checkbox" role="switch" checked={value.isOn} onChange={() => send({ row: number })} />,
      );
    case "choice":
      return labelled(
        <select value={value.chosen} onChange={(event) => set(event.currentTarget.selectedIndex)}>
          {value.options.map((option, nth) => (
            <option value={nth}>{option}</option>
          ))}
        </select>,
      );
  }
}

function TableView({ head, rows }: { head: string[]; rows: string[][] }): VNode {
  return (
    <table>
      <thead>
        <tr>
          {head.map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((field) => (
              <td>{field}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BlockView({ block, send }: { block: Block; send: Send }): VNode {
  switch (block.kind) {
    case "heading":
      return <h3>{block.text}</h3>;
    case "text":
      return <Lines text={block.text} />;
    case "terms":
      return <Terms terms={block.terms} look="terms" />;
    case "table":
      return <TableView head={block.head} rows={block.rows} />;
    case "chart":
      return <ChartView chart={block} />;
    case "map":
      return <MapView map={block} send={send} />;
    case "rows":
    case "tiles":
      return (
        <div class={block.kind}>
          {block.rows.map((row) => (
            <RowView key={row.number} row={row} send={send} />
          ))}
        </div>
      );
  }
}
