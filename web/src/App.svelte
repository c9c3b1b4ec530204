<script lang="ts">
  const title = document.title;
</script>

<h1>{title}</h1>
