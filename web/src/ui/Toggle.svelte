<script lang="ts">
  import Icon from './art/Icon.svelte';
  import Ruby from './Ruby.svelte';

  let { label, on, onchange }: { label: string; on: boolean; onchange: (on: boolean) => unknown } =
    $props();
</script>

<button type="button" class="button" role="switch" aria-checked={on} onclick={() => onchange(!on)}>
  <span class="box">
    {#if on}<Icon name="check" />{/if}
  </span><Ruby text={label} />
</button>

<style>
  button {
    padding-inline: 0.6rem;
    background: var(--surface);
    font-size: var(--text-m);
  }
  .box {
    display: grid;
    flex: none;
    width: 1.4em;
    height: 1.4em;
    border: 2px solid var(--soft);
    border-radius: 0.3em;
    place-content: center;
  }
  [aria-checked='true'] .box {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--ground);
  }
</style>
